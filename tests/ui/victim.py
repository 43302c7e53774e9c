"""Plays in the real window until it is killed, printing the number of moves after each one."""

import sys
import time

from cosmos_gui.ui.app import Application
from cosmos_gui.ui.driver import Driver
from cosmos_gui.ui.window import Window

if __name__ == "__main__":
    app, driver = Application(["cosmos"]), Driver(Window())
    driver.window.choose("motion", False)
    driver.window.show()
    driver.press(f"new:{sys.argv[1]}", "add", "add", "start")
    table = driver.window.table
    table.listeners.append(lambda: print(len(table.moves), flush=True))
    while not table.state.over:
        getattr(driver, f"{sys.argv[1]}_turn")(len(table.moves) % 2 == 0)
    time.sleep(60)
