"""Plays in the real window until it is killed, printing the number of moves after each one."""

import sys
import time

from cosmos_gui.ui.app.application import Application
from cosmos_gui.ui.app.robot import Robot
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings

if __name__ == "__main__":
    app, driver = Application(["cosmos"]), Robot(Window())
    driver.window.choose(Settings.motion, False)
    driver.window.show()
    driver.press(f"new:{sys.argv[1]}", "add", "add", "start")
    table = driver.window.saver.table
    driver.window.host.listeners.append(lambda: print(len(table.moves), flush=True))
    while not table.state.over:
        getattr(driver, f"{sys.argv[1]}_turn")(len(table.moves) % 2 == 0)
    time.sleep(60)
