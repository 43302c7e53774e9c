"""What the editor says and offers, for the workbench as it stands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cosmos_gui.core.game import Score
from cosmos_gui.core.phrases import colour_name, die_name
from cosmos_gui.core.words import capital, tr
from cosmos_gui.present.twinkle import pieces
from cosmos_gui.twinkle.editor.chart import Chart, can_paste
from cosmos_gui.twinkle.editor.drags import Spot
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.rules import Rules

Change = Callable[[Workbench], Workbench]
Keep = Callable[[str], None]


class EditorCommand(NamedTuple):
    words: str
    keys: str
    change: Change
    offered: bool  # In the menu. Its keys always work.


def commands(bench: Workbench, at: Position | None, text: str, keep: Keep) -> list[list[EditorCommand]]:
    """In groups. `at` is where pasted dice go. `text` is on the clipboard, and `keep` puts some there."""
    chart, dice, link, only = bench.chart, bench.subjects, bench.link is not None, bench.only
    hung = [name for name in dice if chart.dice[name].on is not None]
    more = len(chart.branch(*(bench.selected or dice))) > len(bench.selected or dice)
    copy = partial(_copy, keep)
    paste = partial(Workbench.paste, text=text)
    return [
        [
            EditorCommand(tr("Hang from another star"), "L", Workbench.start_linking, link or len(dice) == 1),
            EditorCommand(
                tr("Insert a die above"), "I", Workbench.start_inserting, len(hung) == len(dice) == 1
            ),
            EditorCommand(tr("Insert a die"), "", Workbench.insert_spare, link),
            EditorCommand(tr("Cut the link"), "X", Workbench.cut_loose, link or bool(hung)),
        ],
        [
            EditorCommand(tr("Copy"), "Ctrl+C", copy, bool(dice)),
            EditorCommand(tr("Copy the branch"), "Ctrl+Shift+C", lambda b: copy(b.select_branch()), more),
            EditorCommand(tr("Cut"), "Ctrl+X", lambda b: copy(b).delete() if b.subjects else b, bool(dice)),
            EditorCommand(tr("Duplicate"), "Ctrl+D", _duplicate, bool(dice)),
            EditorCommand(
                tr("Paste"), "Ctrl+V", partial(paste, at=at), can_paste(text) and not bench.selected
            ),
            EditorCommand(
                tr("Paste as its branch"),
                "Ctrl+Shift+V",
                partial(paste, parent=only),
                can_paste(text) and only is not None,
            ),
        ],
        [
            EditorCommand(tr("Select the branch"), "Ctrl+B", Workbench.select_branch, more),
            EditorCommand(
                tr("Select all"), "Ctrl+A", lambda b: b.select(b.chart.dice), not dice and not link
            ),
            EditorCommand(tr("Tidy"), "T", Workbench.tidy, bool(chart.pinned) and not dice and not link),
        ],
        [
            EditorCommand(tr("Delete"), "Del", Workbench.delete, bool(dice)),
            EditorCommand(tr("Delete the branch"), "Shift+Del", lambda b: b.select_branch().delete(), more),
        ],
    ]


def _copy(keep: Keep, bench: Workbench) -> Workbench:
    if not bench.subjects:
        return bench.saying(tr("Select some dice first."))
    keep(bench.chart.copied(bench.subjects))
    return bench.saying(tr("Copied."))


def _duplicate(bench: Workbench) -> Workbench:
    if not bench.subjects:
        return bench.saying(tr("Select some dice first."))
    return bench.paste(bench.chart.copied(bench.subjects))


class TrayButton(NamedTuple):
    key: str
    text: str
    change: Change
    about: str = ""


def tray_buttons(bench: Workbench) -> list[TrayButton]:
    if bench.link:
        return [
            TrayButton("insert", tr("Insert a die"), Workbench.insert_spare),
            TrayButton("cut", tr("Cut the link"), Workbench.cut_loose),
        ]
    if not bench.subjects:
        return []
    return [
        TrayButton("change", tr("Change"), Workbench.open_card, tr("Its colour, shape and value.")),
        TrayButton("delete", tr("Delete"), Workbench.delete, tr("What grew from it moves up to its parent.")),
    ]


def typing_tip() -> str:
    return tr("Or type: k87 is a black d8 that shows 7. Colours are y b k r g p.")


def prompt(
    bench: Workbench, scoring: bool, searching: bool, typed_colour: str | None, typed_one: bool
) -> str:
    if searching:
        return tr("What is the best I could have done?")
    if typed_colour:
        return tr("How many sides has the {colour} die?", colour=colour_name(typed_colour))
    if typed_one:
        return tr("1, 10, 11 or 12? Press Space for 1.")
    if bench.prompt or scoring:
        return bench.prompt or bench.pencil.prompt
    return tr("Drag from a + to grow the sky, or tap a die and then its value.")


def new_rules(rules: Rules) -> str:
    return tr("Now scoring by the rules '{name}'.", name=rules.title)


def port_name(chart: Chart, star: str, moves_there: bool) -> str:
    if moves_there:
        return tr("Move it to {star}", star=chart.called(star))
    return tr("Branch from {star}", star=chart.called(star))


def about_hanging(chart: Chart, name: str) -> str:
    parent = chart.dice[name].on if name in chart.dice else None
    return "" if parent is None else tr("It hangs from {star}.", star=chart.called(parent))


def why(rules: Rules, chart: Chart, score: Score, name: str, fault: str) -> str:
    """A die's points and their reasons, after any rule that it breaks."""
    if name not in chart.dice:
        return pieces.about_a_starting_star()
    die = capital(die_name(chart.dice[name].die))
    if name in chart.loose:
        return tr("{name}: loose, so it scores nothing.", name=die)
    reasons = wording.reasons(rules, chart.sky, name, score) or [tr("its points are overruled")]
    return f"{fault} {die}: {'; '.join(reasons)}.".strip()


def about_spot(spot: Spot | None) -> str:
    if spot is None:
        return tr("Drag to select, scroll to zoom, right-drag to pan, right-click for the menu.")
    return {
        "star": tr("Drag to move it. Double-click for its whole branch, right-click to change it."),
        "port": tr("Drag this free branch to a die to link it, or into the open to make a die there."),
        "link": tr("Drag the link to another star to move it, or into the open to cut it."),
    }[spot.kind]
