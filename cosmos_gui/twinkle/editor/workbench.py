"""The editor between gestures: a pencil on one sky, what is selected, and every command."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from msgspec import structs

from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.twinkle.editor import drags
from cosmos_gui.twinkle.editor.chart import Chart
from cosmos_gui.twinkle.editor.drags import Drop, Spot
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.sky import DICE


@dataclass(frozen=True)
class Workbench:
    """Events return a new workbench, whose `pad` differs only in this seat's sky."""

    pencil: Pencil
    chart: Chart
    selected: frozenset[str] = frozenset()
    link: str | None = None  # A selected link, by the die that hangs by it.
    linking: str | None = None  # A die that waits to be shown its new parent.
    changing: bool = False  # Whether the selected dice have their card open.

    @classmethod
    def begin(cls, pad: ScorePad, seat: int) -> "Workbench":
        return cls(Pencil(pad, seat), pad.chart(seat))

    @property
    def pad(self) -> ScorePad:
        return self.pencil.pad

    @property
    def seat(self) -> int:
        return self.pencil.seat

    @property
    def dice(self) -> list[str]:
        """Those that are selected."""
        return [name for name in self.chart.dice if name in self.selected]

    @property
    def subjects(self) -> list[str]:
        """The dice that a command is for: those selected, or else the one just entered."""
        last = self.pencil.last
        return self.dice if self.selected or self.link or last is None else [last]

    @property
    def only(self) -> str | None:
        return next(iter(self.selected)) if len(self.selected) == 1 else None

    @property
    def faces(self) -> int:
        """The highest value that can be tapped now, or 0."""
        dice = [self.pencil.die] if self.pencil.die else [self.chart.dice[n].die for n in self.subjects]
        return max(map(sides_of, dice), default=0)

    @property
    def unused(self) -> set[str]:
        """The dice that are in nobody's sky."""
        return DICE.keys() - {
            node.die for entry in self.pad.layout.skies for node in entry.dice + entry.loose
        }

    @property
    def targets(self) -> dict[Spot, bool]:
        """While a die waits for its new parent: each star that could be it, and whether legally."""
        offers = {} if self.linking is None else drags.Rehanging(self.chart, self.linking).offers
        return {spot: not offer.objection for spot, offer in offers.items()}

    @property
    def spare(self) -> str:
        """A die for a new star to begin as: one that nobody has, with faces enough to fit most places."""
        unused = self.unused
        return max(DICE, key=lambda die: (die in unused, sides_of(die)))

    @property
    def elsewhere(self) -> tuple[str, ...]:
        return () if self.selected or self.link or self.linking else self.pencil.elsewhere

    @property
    def prompt(self) -> str:
        """Nothing, when the workbench is at rest."""
        pencil, chart = self.pencil, self.chart
        if pencil.note or pencil.die:
            return pencil.prompt
        if self.linking:
            return tr("Choose the star that {star} should hang from.", star=chart.called(self.linking))
        if self.changing:
            return tr("Choose its colour, shape and value.")
        if self.link:
            return tr("Tap a die to insert it here, or press Delete to cut the link.")
        if self.only is not None and self.only in chart.loose:
            return tr("Loose dice score nothing. Drag a free branch to them to link them.")
        if self.only is not None and self.only in chart.ports:
            return tr("Tap the die that hangs from {star}.", star=chart.called(self.only))
        if self.only is not None and self.dice:
            return tr("Tap a value to change {star}.", star=chart.called(self.only))
        return (
            tr_count("1 die is selected.", "{count} dice are selected.", len(self.dice))
            if len(self.dice) > 1
            else ""
        )

    def on(self, pad: ScorePad) -> "Workbench":
        """The same workbench, on a pad that has changed."""
        pencil = self.pencil.on(pad)
        chart = pad.chart(pencil.seat)
        chart = self.chart if chart == self.chart else chart  # It has laid itself out already.
        selected = frozenset(name for name in self.selected if name in chart.children)
        link = self.link if self.link in chart.dice and chart.dice[self.link].on is not None else None
        linking = self.linking if self.linking in chart.dice else None
        return Workbench(pencil, chart, selected, link, linking, self.changing and selected == self.selected)

    def saying(self, note: str) -> "Workbench":
        return replace(self, pencil=structs.replace(self.pencil, note=note))

    def select(self, names: Iterable[str]) -> "Workbench":
        return Workbench(self.saying("").pencil, self.chart, frozenset(names), linking=self.linking)

    def rested(self) -> "Workbench":
        """One step back: first whatever waits for an answer, and then the selection."""
        waiting = self.pencil.die or self.linking or self.changing
        return Workbench(self.pencil.rested(), self.chart, self.selected if waiting else frozenset())

    def put_down(self) -> "Workbench":
        """With nothing selected, and nothing in hand."""
        return Workbench(Pencil(self.pad, self.seat), self.chart)

    def confirm(self) -> "Workbench":
        """Link to the selected star, or else open or close the selected dice's card."""
        if self.linking and self.only not in (None, self.linking):
            return self.tap(Spot("star", self.only or ""))
        if self.pencil.die or not self.dice:
            return self
        return self.rested() if self.changing or self.linking else self.open_card()

    def tap(self, spot: Spot | None, extending: bool = False) -> "Workbench":
        if spot is None:
            return self if extending else replace(self.select(()), linking=None)
        if spot.kind == "link":
            return replace(self.select(()), link=spot.name, linking=None)
        if name := self.linking:
            return self._edit(lambda chart: Drop(chart.linked(name, spot.name), frozenset([name])))
        return self.select(self.selected ^ {spot.name} if extending else {spot.name})

    def tap_elsewhere(self, parent: str) -> "Workbench":
        return self._written(self.pencil.hang(parent))

    def tap_die(self, die: str) -> "Workbench":
        return replace(self, pencil=self.pencil.tap_die(die), linking=None, changing=False)

    def tap_value(self, value: int) -> "Workbench":
        die, link, only = self.pencil.die, self.link, self.only
        if not 1 <= value <= self.faces:
            return self.saying(
                tr("That die has no face {face}.", face=value) if self.faces else tr("Tap a die first.")
            )
        if die and link:
            return self._edit(lambda chart: drags.insert(chart, die, link, value))
        if die and only is not None and only in self.chart.loose:
            return self._edit(lambda chart: drags.made(chart.added(die, value, only))._replace(unsure=None))
        if die or not self.selected:
            return self._written(structs.replace(self.pencil, chosen=only).tap_value(value))
        return replace(self.change(value=value), changing=False)

    def dropped(self, drop: Callable[[], Drop]) -> "Workbench":
        return self._edit(lambda _: drop())

    def change(
        self, colour: str | None = None, sides: int | None = None, value: int | None = None
    ) -> "Workbench":
        names = frozenset(self.subjects)
        changed = self._edit(lambda chart: Drop(chart.changed(names, colour, sides, value), names))
        return replace(changed, changing=self.changing)

    def open_card(self) -> "Workbench":
        return Workbench(
            self.pencil.rested(), self.chart, frozenset(self.subjects), changing=bool(self.subjects)
        )

    def select_branch(self) -> "Workbench":
        return self.select(self.chart.branch(*(self.selected or self.subjects)))

    def start_linking(self) -> "Workbench":
        names = [self.link] if self.link else self.subjects
        if len(names) != 1:
            return self.saying(tr("Select one die first."))
        return Workbench(self.pencil.rested(), self.chart, frozenset(names), linking=names[0])

    def start_inserting(self) -> "Workbench":
        """Select the link above a die."""
        names = [name for name in self.subjects if self.chart.dice[name].on is not None]
        return (
            self.tap(Spot("link", names[0])) if len(names) == 1 else self.saying(tr("Select one die first."))
        )

    def insert_spare(self) -> "Workbench":
        link = self.link
        return self if link is None else self._edit(lambda chart: drags.insert(chart, self.spare, link))

    def cut_loose(self) -> "Workbench":
        names = [self.link] if self.link else self.subjects
        heads = [name for name in names if self.chart.dice[name].on not in names]
        return self._edit(lambda chart: Drop(chart.cut(heads), self.selected))

    def delete(self) -> "Workbench":
        if self.link:
            return self.cut_loose()
        return self._edit(lambda chart: Drop(chart.removed(self.subjects)))

    def nudge(self, dx: float, dy: float) -> "Workbench":
        names = self.selected or frozenset(self.subjects)
        return self._edit(lambda chart: Drop(chart.moved(names, dx, dy), names)) if names else self

    def tidy(self) -> "Workbench":
        return self._edit(lambda chart: Drop(chart.freed(chart.pinned), self.selected))

    def paste(self, text: str, at: Position | None = None, parent: str | None = None) -> "Workbench":
        """Loose, unless a parent is given."""

        def pasted(chart: Chart) -> Drop:
            after = chart.pasted(text, at)
            new = frozenset(after.dice.keys() - chart.dice.keys())
            if parent is None:
                return Drop(after, new)
            for head in [name for name in after.children[None] if name in new]:
                after = after.linked(head, parent)
            return Drop(Chart(after.nodes, chart.branches, chart.pinned), new)

        return self._edit(pasted)

    def _written(self, pencil: Pencil) -> "Workbench":
        return Workbench(structs.replace(pencil, chosen=None), self.chart).on(pencil.pad)

    def _edit(self, change: Callable[[Chart], Drop]) -> "Workbench":
        try:
            drop = change(self.chart)
            pad = self.pad.charted(self.seat, drop.chart)
        except Refused as refused:
            return replace(self, linking=None).saying(refused.refusal.message)
        return Workbench(Pencil(pad, self.seat), drop.chart, drop.selected, changing=bool(drop.unsure)).on(
            pad
        )
