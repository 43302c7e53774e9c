"""What the table tells the app: the vote, the paper seats' objectives, and their final counts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, gallery, grid, inset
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

    def vote(self, box: QRectF, state: Universe) -> None:
        panel, voters = self._panel, [seat for seat in state.waiting if not state.players[seat].bot]
        sheets, ballot, foot = rows(box, 0, len(voters) * 44, 50)
        for seat, cell in enumerate(gallery(sheets, len(state.players), 26)):
            panel.tile(
                f"sheet:{seat}",
                cell,
                partial(paint_captioned, state, seat),
                state.players[seat].name,
                look="vote",
            )
        for voter, line in zip(
            voters, stack(centred(ballot, 260 + 166 * len(state.players), 999), len(voters), 40, 4)
        ):
            words, answers = columns(line, 230, 0)
            panel.text(f"voter:{voter}", words, tr("{name} votes for", name=state.players[voter].name), 16)
            options: dict[int | None, str] = {s: p.name for s, p in enumerate(state.players) if s != voter}
            options[None] = tr("Nobody")
            panel.choices(
                f"vote:{voter}", answers, options, self._votes.get(voter), partial(self._vote, voter)
            )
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
        top, foot = rows(centred(box, 1240, 560), 0, 52, gap=14)
        left, right = columns(top, 800, 0, gap=14)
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
        for name, line in zip(sorted(kinds, key=lambda name: -kinds[name]), stack(lines, len(kinds), 50, 22)):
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
        for category, line in zip(categories, stack(lines, len(categories), 50, 22)):
            words, cell = columns(line, 0, 160)
            panel.text(f"category:{category}", words, label(category), 17)
            points[category] = self._box(cell, (seat, category, 0), label(category))
        hand_in = partial(self._play, Tally(seat, counts, points))
        panel.button("tallied", centred(foot, 280, 52), tr("Score this sheet"), hand_in, "primary")
