"""Walks through the window's screens. Each tour yields the name of the screen that is up."""

from collections.abc import Iterator

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.app.robot import Robot
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from tests.tools import painter

SHORT = [Player(name) for name in ("Gold", "Red", "Blue", "Green")]
LONG = [
    Player(f"{name} player of the longest name")
    for name in ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
]


def played(game: str, players: list[Player], until: int, setup: Setup, **options: object) -> Table:
    """A game in which bots have moved for everybody, up to the start of a round."""
    table = Table.new(GAMES[game], rulebook.standard(game), players, setup, GAMES[game].options(**options))
    while not table.state.over and table.state.round < until:
        waiting = table.state.waiting
        table.play(table.thinker(waiting[0], "hard")().choice if waiting else Throw(table.game.common_dice))
    return table


def draw_the_round(robot: Robot) -> None:
    while robot.state.phase == "draw":
        robot.universe_turn()


def universe(robot: Robot) -> Iterator[str]:
    window = robot.window
    window.play(played("universe", SHORT, 12, Setup(12)))
    yield "universe-curtain"
    robot.press("lift")
    desk = robot.screen.desk
    robot.until(lambda: len(desk.turn.prospects) == 4)
    robot.press("option:star")
    robot.press("tools")
    yield "universe-paint-box"
    robot.press("shade")
    yield "universe-room"
    robot.press("tools", "shade")
    move = robot.choice(desk.seat)
    robot.press(f"option:{move.option}", "whole")
    robot.sketch(*(stroke for stroke in (*move.strokes, move.path) if stroke))
    yield "universe-turn"
    draw_the_round(robot)
    yield "universe-reveal"
    finished = played("universe", SHORT[:3], 99, Setup(3))
    finished.restyle(0, paint=painter.universe(finished.state.sheets[0]))
    window.play(finished)
    robot.until(lambda: "poster" in robot.screen.parts)
    robot.press("view:True")
    yield "results"
    robot.press("review")
    robot.part("moment:0")
    yield "review"
    robot.press("back")
    window.visit(routes.ColourIn(0))
    robot.until(lambda: robot.part("painting").up_to_date)
    yield "studio"
    robot.press("poster")
    yield "poster"
    for style in ("chart", "sheet"):
        robot.press(f"style:{style}")
        yield f"poster-{style}"


def crowds(robot: Robot) -> Iterator[str]:
    window = robot.window
    window.play(played("universe", LONG, 9, Setup(5, open_table=True), vote=True, rounds=9))
    yield "six-open-table"
    draw_the_round(robot)
    yield "six-last-reveal"
    robot.press("go on")
    yield "six-vote"
    robot.press("vote:0:1", "count")
    if "skip" in robot.screen.parts:
        robot.part("spotlight words")
        yield "six-finale"
        robot.press("skip")
    yield "six-results"
    robot.press("history")
    yield "six-history"
    window.play(played("universe", LONG, 7, Setup(5), extra=4))
    yield "six-curtain"
    draw_the_round(robot)
    yield "six-reveal"
    window.play(played("universe", [Player(p.name, paper=True) for p in LONG], 0, Setup(5)))
    yield "six-on-paper"


def twinkle(robot: Robot) -> Iterator[str]:
    window = robot.window
    window.play(played("twinkle", SHORT, 5, Setup(8), missions=3))
    robot.press(*robot.state.supply[-3:], "roll", "tray:0")
    yield "twinkle-turn"
    window.choose(Settings.coach, True)
    window.play(played("twinkle", LONG[:4], 7, Setup(4), missions=3))
    robot.press(*robot.state.supply[:3])
    yield "twinkle-odds"
    robot.press("roll")
    yield "twinkle-rolled"
    window.choose(Settings.coach, False)
    window.play(played("twinkle", SHORT, 99, Setup(8)))
    robot.until(lambda: "history" in robot.screen.parts)
    yield "twinkle-results"
    robot.press("history")
    yield "twinkle-history"
    robot.press("back", "what if")
    yield "editor"
    robot.press("home", "score pad")
    yield "score-pad-names"
    robot.press("next", "most_twinkles", "most_steps")
    yield "score-pad-missions"
    robot.press("done")
    for die, value in (("black d8", 7), ("red d12", 5), ("yellow d4", 3), ("blue d10", 9), ("purple d6", 4)):
        robot.press(die, f"value:{value}")
    yield "score-pad"


def pages(robot: Robot) -> Iterator[str]:
    robot.window.go_home()
    for game in GAMES:
        robot.press(f"learn:{game}")
        yield f"guide-{game}"
        robot.press("home", f"new:{game}", "add", "add")
        yield f"new-{game}"
        robot.press("back")
    robot.until(lambda: robot.window.catalogue.surveyed and not robot.window.catalogue.unread)
    yield "home"
    robot.choose("more", tr("House rules"))
    for game in GAMES:
        robot.press(f"game:{game}")
        for chapter in [key for key in robot.screen.parts if key.startswith("chapter:")]:
            robot.press(chapter)
            yield f"rules-{game}-{chapter.partition(':')[2]}"
    robot.press("chapter:colours", "entry:black")
    yield "house-rules"
    robot.press("back")
    robot.choose("more", tr("How to play"))
    for tab in ("universe", "key", "objectives", "twinkle", "missions", "keys"):
        robot.press(f"tab:{tab}")
        yield f"help-{tab}"
    for route in (routes.Library, routes.Preferences, routes.About, routes.BlankSheets, routes.TryPen):
        robot.press("back")
        robot.window.visit(route())
        yield route.__name__.lower()


TOURS = (universe, crowds, twinkle, pages)
