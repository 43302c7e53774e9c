"""Every screen of some recorded games, as text. `python -m tests.present.playthroughs` writes them afresh.

The games are those that releases wrote, which hold their own rules and never change.
"""

from pathlib import Path

from msgspec import Struct, structs
from msgspec.structs import replace

from cosmos_gui.host.game.requests import Finish
from cosmos_gui.present import games
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Prefs, SeatProgress
from cosmos_gui.present.universe.paper import laptop as paper_laptop
from cosmos_gui.table import record
from cosmos_gui.table.score_pad_table import table_for
from cosmos_gui.table.table import Table
from tests.tools.hosting import Hosted

SCREENS = Path(__file__).with_name("screens")
RECORDED = Path(__file__).parents[1] / "promises"
GAMES = {
    "universe-duel": "format-2/universe-house",
    "universe-solo": "format-2/universe-solo-voyage",
    "universe-vote-bot-and-taps": "format-2/universe-vote-bot-and-taps",
    "universe-all-on-paper": "format-2/universe-paper-with-photo",
    "universe-form": "format-1/universe-vote-bot-and-paper",
    "twinkle-for-three": "format-2/twinkle-house",
    "twinkle-solo": "format-2/twinkle-solo",
    "score-pad": "format-2/score-pad",
}
CHANGING = ("desk", "paper", "paper table", "reveal", "turn")  # These kinds are shown late in the game too.
WIDTH = 120
# These are long, and are written only when they change.
STANDING = ("key", "rules", "goals", "menu", "results")
# And these only the first time that they are said.
EXPLAINING = ("about", "label")


class Writer:
    def __init__(self):
        self._said, self._before = set(), {}

    def screen(self, heading, screen):
        yield f"===== {heading} ====="
        for field, value in self._fields(screen):
            if field in STANDING and self._before.get(field) == value:
                yield f"{field}: as before"
            else:
                yield from self._lines(f"{field}:", self._plain(value))
            self._before[field] = value
        yield ""

    def _fields(self, struct):
        """Those that say something."""
        for field in structs.fields(struct):
            value = getattr(struct, field.name)
            if value in (None, "", (), [], {}) or value == field.default or field.name == "occasion":
                continue
            if field.name not in EXPLAINING or value not in self._said:
                yield field.name, value
            if field.name in EXPLAINING:
                self._said.add(value)

    def _plain(self, value):
        """Dictionaries and lists, of text."""
        if isinstance(value, Command):
            said = (f"{name}={_inline(self._plain(each))}" for name, each in self._fields(value))
            return f"<{' '.join([value.__struct_config__.tag, *said])}>"
        if isinstance(value, SeatProgress):
            return value.text + "*" * value.leads
        if isinstance(value, Struct | dict):
            fields = value.items() if isinstance(value, dict) else self._fields(value)
            return {name: self._plain(each) for name, each in fields}
        if isinstance(value, tuple | list):
            return [self._plain(each) for each in value]
        return f"{round(value, 2) + 0:g}" if isinstance(value, float) else str(value)

    def _lines(self, name, value, indent=""):
        line = f"{indent}{name} {_inline(value)}"
        if isinstance(value, str) or len(line) <= WIDTH * (3 if name == "-" else 1):
            yield line
            return
        yield f"{indent}{name}"
        named = ((f"{field}:", value[field]) for field in value) if isinstance(value, dict) else None
        for field, each in named or (("-", each) for each in value):
            yield from self._lines(field, each, indent + "  ")


def _inline(value):
    if isinstance(value, dict):
        return "(" + " | ".join(f"{name}: {_inline(each)}" for name, each in value.items()) + ")"
    return "[" + ", ".join(map(_inline, value)) + "]" if isinstance(value, list) else value


def _moments(played):
    """A host after each move."""
    if not played.moves:
        table = table_for(played)
        table.edit(table.state.changed(finished=False))
        yield "open", (hosted := Hosted(table))
        hosted.ask(None, Finish)
        yield "finished", hosted
    for count in range(1, len(played.moves) + 1):
        yield f"after move {count}", Hosted(Table(replace(played, moves=played.moves[:count])))


def screens(name):
    """The first screen of each kind, for the laptop and for a phone. Each has a heading."""
    played, firsts, lasts = record.read(RECORDED / f"{GAMES[name]}.cosmos"), {}, {}
    people = [seat for seat, player in enumerate(played.players) if not player.bot]
    for order, (when, hosted) in enumerate(_moments(played)):
        for seat in (None, *people):
            snapshot, prefs = hosted.view(seat), Prefs(coach=True, at_laptop=seat is None)
            screen = games.present(snapshot, games.begin(snapshot, prefs), prefs)
            if screen.kind == "paper table":  # Its rows take each seat's own snapshot too.
                screen = replace(screen, body=paper_laptop.table(snapshot, hosted.view, prefs.on_phones))
            who = "the laptop" if seat is None else played.players[seat].name
            sort = screen.kind, seat is None, screen.mine and screen.kind == "turn"
            lasts[sort] = order, f"{who}, {when}", screen
            firsts.setdefault(sort, lasts[sort])
    chosen = {
        found[:2]: found[2]
        for found in (*firsts.values(), *(lasts[sort] for sort in lasts if sort[0] in CHANGING))
    }
    return [(heading, chosen[order, heading]) for order, heading in sorted(chosen)]


def text(shown):
    writer = Writer()
    return "\n".join(line for heading, screen in shown for line in writer.screen(heading, screen))


if __name__ == "__main__":
    SCREENS.mkdir(exist_ok=True)
    for each in GAMES:
        (SCREENS / f"{each}.txt").write_text(text(screens(each)), "utf-8", newline="\n")
