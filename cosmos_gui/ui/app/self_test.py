"""`cosmos self-test`: the real window plays, saves, reloads and exports."""

import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtTest import QTest

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.core.words import tr
from cosmos_gui.ui.app.application import Application, require_a_screen
from cosmos_gui.ui.app.robot import Robot, Stuck
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.play import routes

_SIGNATURES = {"pdf": b"%PDF", "svg": b"<?xml", "png": b"\x89PNG"}
_PAGES = (routes.History(), routes.Posters(), routes.Help(), routes.HouseRules(), routes.About())


def exercise(robot: Robot, folder: Path) -> None:
    window = robot.window
    for game, turn in (("universe", robot.universe_turn), ("twinkle", robot.twinkle_turn)):
        robot.press(f"new:{game}")
        robot.choose("sort:1", tr("Medium bot"))
        QTest.keyClicks(robot.part("deal"), "7")
        robot.press("start")
        for step in range(9):
            turn(step % 2 == 1)
        robot.until(lambda: not robot.client.laptop.bots_to_move, "the bot")
        played = [step.move for step in robot.client.laptop.steps]
        if window.warning or not robot.state.score(0).total:
            raise Stuck(window.warning or "the moves scored nothing")
        robot.press("home")
        robot.until(lambda: robot.part("continue").isEnabled(), "Continue")
        robot.press("continue")
        if [step.move for step in robot.client.laptop.steps] != played:
            raise Stuck("the game did not reload as it was saved")
        for page in _PAGES:
            window.visit(page)
            window.repaint()
            robot.press("back")
        for sort, signature in _SIGNATURES.items():
            path = folder / f"{game}.{sort}"
            export.write(Poster.of(robot.client.laptop, None, False).paint, path, "a4")
            if not path.read_bytes().startswith(signature):
                raise Stuck(f"{path.name} is no {sort.upper()} file")
        robot.press("home")
        print(f"{game}: played {len(played)} moves, saved, reloaded and exported")


def run(*also: Callable[[], object]) -> int:
    require_a_screen()
    faults: list[BaseException] = []
    # Qt hands an exception in an event handler to this hook, and carries on.
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["COSMOS_HOME"] = folder
        app, window = Application(["cosmos"]), Window()
        window.show()
        try:
            exercise(Robot(window), Path(folder))
            for check in also:
                check()
        except Exception as error:
            faults.append(error)
        window.close()
        app.processEvents()
    for fault in faults:
        traceback.print_exception(fault)
    print("The self-test failed." if faults else "The self-test passed.")
    return 1 if faults else 0
