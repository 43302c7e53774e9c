"""What the table tells the app: the vote, the paper seats' objectives, and their final counts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, TOP, grid, inset
from cosmos_gui.core.game import Move
from cosmos_gui.core.words import label, tr
from cosmos_gui.ui.kit.layout import centred, columns, rows, stack
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.kit.stepper import stepper
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.universe import paper, wording
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import OnPaper, Tally, Vote


class Forms:
    """Holds the answers until they are handed in as moves."""

    def __init__(self, panel: Panel, play: Callable[[Move], None]) -> None:
        self._panel, self._play = panel, play
        self._votes: dict[int, int | None] = {}
        self._claims: set[tuple[int, str]] = set()
        self._numbers: dict[tuple[int, str, int], int] = {}

    def _hand_in(self, moves: list[Move]) -> None:
        self._claims = set()
        for move in moves:
            self._play(move)

    def _vote(self, voter: int, choice: int | None) -> None:
        self._votes[voter] = choice
        self._panel.refresh()

    def vote(self, box: QRectF, state: Universe, voters: list[int]) -> None:
        panel = self._panel
        count, ballot_height = len(state.players), len(voters) * 44
        side = min((box.width() - 150) / count - 8, box.height() - ballot_height - 104)
        box = centred(box, 150 + count * (side + 8), side + ballot_height + 104)
        sheets, ballot, foot = rows(box, side + 34, 0, 50)

        def cells(line: QRectF) -> list[QRectF]:
            return columns(line, 150, *[0] * count)

        for seat, cell in enumerate(cells(sheets)[1:]):
            panel.tile(
                f"sheet:{seat}",
                cell,
                partial(paint_captioned, state, seat),
                state.players[seat].name,
                look="vote",
            )
        for voter, line in zip(voters, stack(ballot, len(voters), 40, 4)):
            (words, *answers), name = cells(line), state.players[voter].name
            panel.text(f"voter:{voter}", words, name, 16, bold=True)
            for seat in (seat for seat in state.ballot if seat != voter):
                on = self._votes.get(voter) == seat
                press = partial(self._vote, voter, None if on else seat)
                about = tr(
                    "{name} votes for {other}. Press again to abstain.",
                    name=name,
                    other=state.players[seat].name,
                )
                text = tr("Voted") if on else tr("Vote")
                panel.button(
                    f"vote:{voter}:{seat}", answers[seat], text, press, about=about, on=on
                ).setAccessibleName(about)
        votes: list[Move] = [Vote(voter, self._votes.get(voter)) for voter in voters]
        if votes:
            panel.button(
                "count",
                centred(foot, 280, 50),
                tr("Count the votes"),
                partial(self._hand_in, votes),
                "primary",
            )

    def _claim(self, seat: int, name: str) -> None:
        self._claims ^= {(seat, name)}
        self._panel.refresh()

    def claims(self, box: QRectF, done: QRectF, state: Universe, seats: list[int]) -> None:
        panel, names = self._panel, state.face_up if state.round else []
        for seat, line in zip(seats, stack(box, len(seats), 48, 4) if names else []):
            words, ticks = columns(line, 120, 0)
            panel.text(f"claimant:{seat}", words, state.players[seat].name, 16, bold=True)
            for name, cell in zip(names, grid(ticks, max(len(names), 4), 1, 4)):
                objective, claim = state.rules.objectives[name], partial(self._claim, seat, name)
                about = wording.about_objective(state.rules, objective)
                panel.button(
                    f"claim:{seat}:{name}",
                    cell,
                    tr(objective.name),
                    claim,
                    about=about,
                    on=(seat, name) in self._claims,
                )
        moves: list[Move] = [
            OnPaper(seat, tuple(n for n in names if (seat, n) in self._claims)) for seat in seats
        ]
        panel.button("drawn", done, tr("Everyone has drawn"), partial(self._hand_in, moves), "primary")

    def _count(self, key: tuple[int, str, int], number: int) -> None:
        self._numbers[key] = number
        self._panel.refresh()

    def _box(self, box: QRectF, key: tuple[int, str, int], name: str) -> int:
        number = self._numbers.get(key, 0)
        stepper(self._panel, f"{key[1]}:{key[2]}", box, name, number, partial(self._count, key))
        return number

    def tally(self, box: QRectF, state: Universe, seat: int) -> None:
        panel, rules = self._panel, state.rules
        top, foot = rows(centred(box, 1240, 520), 0, 52, gap=14)
        left, right = columns(top, 760, 0, gap=14)
        panel.card("counts card", left)
        panel.card("points card", right)
        kinds, categories = paper.counted_kinds(rules), paper.added_categories(rules)
        title, heads, lines = rows(inset(left, 18), 34, 24, 0)
        panel.text("counts", title, tr("Count these, and the app scores them"), 20, bold=True)
        for quadrant, cell in enumerate(grid(columns(heads, 150, 0)[1], 4, 1, 16), 1):
            panel.text(
                f"quadrant:{quadrant}", cell, tr("Quadrant {number}", number=quadrant), 14, "muted", CENTRE
            )
        counts = {}
        for name, line in zip(sorted(kinds, key=lambda name: -kinds[name]), stack(lines, len(kinds), 50, 40)):
            (words, cells), plural = columns(line, 150, 0), tr(rules.objects[name].plural)
            panel.text(
                f"kind:{name}", words, plural if kinds[name] > 1 else tr("{things} in all", things=plural), 17
            )
            boxes = grid(cells, 4, 1, 16)[: kinds[name]]
            counts[name] = tuple(
                self._box(cell, (seat, name, n), f"{plural} {n}") for n, cell in enumerate(boxes, 1)
            )
        title, _, lines = rows(inset(right, 18), 34, 24, 0)
        panel.text("points", title, tr("Add up the points for these"), 20, bold=True)
        points = {}
        for category, line in zip(categories, stack(lines, len(categories), 88, 2)):
            words, cell = columns(line, 0, 140)
            words, rule = rows(words, 24, 0, gap=0)
            cell = rows(cell, 50, 0)[0]
            kinds_in = [kind for kind in rules.objects.values() if kind.category == category]
            how = wording.scoring(rules, kinds_in[0]) if len(kinds_in) == 1 else tr("Each as on the key.")
            how += f" {wording.variety(rules)}" if category == rules.variety.category else ""
            panel.text(f"rule:{category}", rule, how, 14, "muted", TOP)
            panel.text(f"category:{category}", words, label(category), 17)
            points[category] = self._box(cell, (seat, category, 0), label(category))
        hand_in = partial(self._play, Tally(seat, counts, points))
        panel.button("tallied", centred(foot, 280, 52), tr("Score this sheet"), hand_in, "primary")
