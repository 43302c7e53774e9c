"""Photographs the real app.

`python docs/screenshots.py` remakes the manual's pictures.
`python docs/screenshots.py FOLDER [--theme paper] [--text-size 140]` saves every screen, for review.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.app.application import Application
from cosmos_gui.ui.app.robot import Robot
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings

MANUAL = ("universe-turn", "universe-reveal", "twinkle-turn", "score-pad", "poster")
SHORT = [Player(name) for name in ("Red", "Blue", "Green", "Gold")]
LONG = [
    Player(f"{name} player of the longest name")
    for name in ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
]


def played(game: str, players: list[Player], until: int, setup: Setup, **options: object) -> Table:
    """A game in which bots have moved for everybody, up to the start of a round."""
    table = Table.new(GAMES[game], rulebook.standard(game), players, setup, **options)
    while not table.state.over and table.state.round < until and getattr(table.state, "phase", "") != "vote":
        waiting = table.state.waiting
        table.play(table.thinker(waiting[0], "medium")().choice if waiting else Throw(table.game.common_dice))
    return table


def universe(driver: Robot) -> Iterator[str]:
    window = driver.window
    window.play(played("universe", SHORT[:3], 14, Setup(12)))
    yield "universe-curtain"
    driver.press("lift")
    yield "universe-desk"
    hand = driver.screen.desk.hand
    driver.until(lambda: len(hand.prospects) == 4)
    driver.press("option:star", "room")
    yield "universe-room"
    taken = next(
        placed for placed in hand.draft.sheet.objects if placed.quadrant == hand.draft.offer.quadrant
    )
    driver.drag("option:star", lambda: driver.on_sheet(taken.strokes[0][0]))
    yield "universe-refusal"
    driver.press("room", "clear")
    option = max(hand.prospects, key=lambda option: hand.prospects[option].worth)
    driver.drag(
        f"option:{option}", lambda: driver.on_sheet(hand.holding(hand.prospects[option].example).disc[0])
    )
    driver.press("whole")
    yield "universe-turn"
    while driver.state.phase == "draw":
        driver.universe_turn()
    yield "universe-reveal"
    window.play(played("universe", LONG, 9, Setup(5, open_table=True), vote=True, rounds=9))
    yield "six-open-table"
    driver.press("pass")
    yield "question"
    driver.press("answer:1")
    while driver.state.phase == "draw":
        driver.universe_turn()
    yield "six-vote"
    driver.press("vote:0:1", "count")
    driver.rest(2)
    yield "six-results"
    driver.press("history")
    yield "six-history"
    window.play(played("universe", SHORT[:2], 99, Setup(3)))
    driver.rest(2)
    driver.press("poster")
    yield "poster"
    window.play(played("universe", LONG, 7, Setup(5)))
    yield "six-curtain"
    while driver.state.phase == "draw":
        driver.universe_turn()
    yield "six-reveal"
    on_paper = [Player(player.name, paper=True) for player in LONG]
    window.play(
        Table.new(GAMES["universe"], rulebook.standard("universe"), on_paper, Setup(real_dice=True), rounds=1)
    )
    driver.press("drawn", "white d4:2")
    yield "real-dice"
    driver.press("green d6:3", "blue d6:1", "blue d4:4", "red d6:2", "red d4:1")
    yield "paper-seats"
    driver.press("drawn")
    yield "paper-tally"


def twinkle(driver: Robot) -> Iterator[str]:
    window = driver.window
    window.play(played("twinkle", SHORT, 6, Setup(8), missions=3))
    driver.press(min(driver.state.board, key=driver.state.board.get))
    yield "twinkle-turn"
    window.choose(Settings.coach, True)
    window.play(played("twinkle", LONG[:4], 7, Setup(4), missions=3))
    driver.press(*driver.state.supply[:3])
    yield "twinkle-odds"
    driver.press("roll")
    yield "twinkle-rolled"
    window.choose(Settings.coach, False)
    window.play(played("twinkle", SHORT, 99, Setup(8)))
    driver.rest(2)
    yield "twinkle-results"
    driver.press("history")
    yield "twinkle-history"
    driver.press("back", "what if")
    yield "score-pad"
    driver.press("missions", "add")
    yield "pad-missions"
    driver.press("done", "graph/left", "red d6", "value:6", "red d6", "value:2", "points:red:more")
    yield "editor-faults"


def pages(driver: Robot) -> Iterator[str]:
    for game in GAMES:
        driver.press("home", f"learn:{game}")
        yield f"guide-{game}"
    driver.press("home")
    driver.rest(3)
    yield "home"
    for game in GAMES:
        driver.press(f"new:{game}", "add", "add")
        yield f"new-{game}"
        driver.press("back")
    driver.press("pages.help:Help")
    for tab in ("universe", "key", "objectives", "twinkle", "missions"):
        driver.press(f"tab:{tab}")
        yield f"help-{tab}"
    driver.press("back", "house rules", "dice")
    yield "rules-dice"
    driver.press("chapter:objects", "objects.nebula")
    yield "rules-object"
    for page in (
        "pages.preferences:Preferences",
        "pages.about:About",
        "pages.posters:BlankSheets",
        "universe.scratch:Scratch",
    ):
        driver.press("back")
        driver.window.visit(page)
        yield page.partition(":")[2].lower()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--theme", default="night", choices=("night", "paper"))
    parser.add_argument("--text-size", type=int, default=100)
    arguments = parser.parse_args()
    folder = arguments.folder or Path(__file__).parent / "images"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["COSMOS_HOME"] = home
        app, window = Application(["cosmos"]), Window()
        window.choose(Settings.theme_name, arguments.theme)
        window.choose(Settings.text_size, arguments.text_size)
        window.resize(1280, 720)
        window.move(0, 0)
        window.show()
        for tour in (universe, twinkle, pages):
            for name in tour(driver := Robot(window)):
                if arguments.folder or name in MANUAL:
                    driver.rest(1.2)
                    window.grab().save(str(folder / f"{name}.png"))
        app.quit()


if __name__ == "__main__":
    main()
