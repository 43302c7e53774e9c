"""`cosmos self-test`: the real window plays, saves, reloads and exports."""

import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtTest import QTest

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.core.words import tr
from cosmos_gui.ui.app import Application, require_a_screen
from cosmos_gui.ui.driver import Driver, Stuck
from cosmos_gui.ui.window import Window

_SIGNATURES = {"pdf": b"%PDF", "svg": b"<?xml", "png": b"\x89PNG"}
_PAGES = (
    "pages.history:History",
    "pages.posters:Posters",
    "pages.help:Help",
    "pages.house_rules:HouseRules",
    "pages.about:About",
)


def exercise(driver: Driver, folder: Path) -> None:
    window = driver.window
    for game, turn in (("universe", driver.universe_turn), ("twinkle", driver.twinkle_turn)):
        driver.press(f"new:{game}")
        driver.choose("sort:1", tr("Medium bot"))
        QTest.keyClicks(driver.part("deal"), "7")
        driver.press("start")
        for step in range(9):
            turn(step % 2 == 1)
        driver.until(lambda: driver.screen.bot_to_move is None, "the bot")
        played = window.table.record
        if window.warning or not driver.state.score(0).total:
            raise Stuck(window.warning or "the moves scored nothing")
        driver.press("home", "continue")
        if window.table.record != played:
            raise Stuck("the game did not reload as it was saved")
        for page in _PAGES:
            window.visit(page)
            window.repaint()
            driver.press("back")
        for sort, signature in _SIGNATURES.items():
            path = folder / f"{game}.{sort}"
            export.write(Poster.of(window.table, None, False).paint, path, "a4")
            if not path.read_bytes().startswith(signature):
                raise Stuck(f"{path.name} is no {sort.upper()} file")
        driver.press("home")
        print(f"{game}: played {len(played.moves)} moves, saved, reloaded and exported")


def run() -> int:
    require_a_screen()
    faults: list[BaseException] = []
    # Qt hands an exception in an event handler to this hook, and carries on.
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["COSMOS_HOME"] = folder
        app, window = Application(["cosmos"]), Window()
        window.show()
        try:
            exercise(Driver(window), Path(folder))
        except Exception as error:
            faults.append(error)
        window.close()
        app.processEvents()
    for fault in faults:
        traceback.print_exception(fault)
    print("The self-test failed." if faults else "The self-test passed.")
    return 1 if faults else 0
