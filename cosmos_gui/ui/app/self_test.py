"""`cosmos self-test`: the real window plays, saves, exports, reads its library and edits the rules."""

import datetime
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.core.words import date, tr
from cosmos_gui.table import rulebook
from cosmos_gui.ui.app.application import Application, require_a_screen
from cosmos_gui.ui.app.robot import Robot, Stuck
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings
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


def read_the_library(robot: Robot) -> None:
    """Only the child process can say what a saved game holds, and paint it."""
    catalogue = robot.window.catalogue
    catalogue.index.clear()
    catalogue.look_again()

    def pictures() -> list[QImage]:
        found = (catalogue.picture(entry, True) for entry in catalogue.index.latest(2) if entry.summary)
        return [picture for picture in found if picture]

    robot.until(pictures, "the library's child process")
    print("library: a child process read a saved game and painted it")


def edit_the_rules(robot: Robot) -> None:
    """Twice, since the first save makes the file and the second changes it in place."""
    before = rulebook.standard("universe").objects["star"].span
    robot.window.visit(routes.HouseRules("universe"))
    for span in (before + 1, before + 2):
        field = robot.part("objects.star.span")
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, str(span))
        QTest.keyClick(field, Qt.Key.Key_Return)  # A window that is not in front has no focus to lose.
        robot.press("save")
        if [rulebook.load(path).objects["star"].span for path in rulebook.folder().glob("*.yaml")] != [span]:
            raise Stuck("the edited rules were not saved")
    robot.press("back")
    print("rules: edited, saved and read again")


def speak_german(robot: Robot) -> None:
    """It needs our catalogue, Babel's data and Qt's own words."""
    english = robot.part("new:universe").accessibleName()
    robot.window.choose(Settings.language, "de")
    said = robot.part("new:universe").accessibleName(), date(datetime.date(2026, 3, 1))
    cancel = QApplication.translate("QPlatformTheme", "Cancel")
    robot.window.choose(Settings.language, "")
    if said[0] == english or "März" not in said[1] or cancel == "Cancel":
        raise Stuck(f"this is not all German: {said}, {cancel}")
    print(f"languages: in German, '{english}' is '{said[0]}'")


def load_the_sound_library() -> None:
    """The window would only be silent without it."""
    import miniaudio

    from cosmos_gui.sound import synthesis

    if not miniaudio.decode(synthesis.wav("dice")).num_frames:
        raise Stuck("the dice make no sound")
    print("sound: made one, and miniaudio read it")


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
            exercise(robot := Robot(window), Path(folder))
            read_the_library(robot)
            edit_the_rules(robot)
            speak_german(robot)
            load_the_sound_library()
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
