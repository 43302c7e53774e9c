"""Entering one sky on a score pad: a die, then its value, and the pencil guesses where it hangs."""

import itertools
from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.core.phrases import die_name
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS, Sky, Star


class _HeldPencil(Struct, frozen=True, array_like=True):
    die: str | None
    chosen: str | None
    last: str | None
    guessed: bool
    note: str = ""


class Pencil(Struct, frozen=True):
    """An event returns a new pencil, whose `pad` differs only in this seat's sky.

    A second tap on the same thing changes nothing, so that a double tap never sends a value to another die.
    """

    pad: ScorePad
    seat: int
    die: str | None = None  # Waits for its value.
    chosen: str | None = None  # A tapped star: the next die hangs from it.
    last: str | None = None  # The die just entered.
    guessed: bool = False  # Whether its parent is only our guess.
    note: str = ""

    @classmethod
    def begin(cls, pad: ScorePad, seat: int, held: str = "") -> "Pencil":
        try:
            kept = msgspec.json.decode(held, type=_HeldPencil)
        except (msgspec.DecodeError, UnicodeError):
            return cls(pad, seat)
        die = kept.die if kept.die in DICE else None
        return cls(pad, seat, die, kept.chosen, kept.last, kept.guessed, kept.note).on(pad)

    @property
    def held(self) -> str:
        return msgspec.json.encode(
            _HeldPencil(self.die, self.chosen, self.last, self.guessed, self.note)
        ).decode()

    def on(self, pad: ScorePad) -> "Pencil":
        """The same pencil, on a pad that somebody else may have changed."""
        pencil = replace(self, pad=pad, seat=min(self.seat, len(pad.players) - 1))
        sky = pencil.sky
        return replace(
            pencil,
            chosen=self.chosen if self.chosen in sky.lines else None,
            last=self.last if self.last in sky.stars else None,
        )

    @property
    def sky(self) -> Sky:
        return self.pad.skies[self.seat]

    @property
    def subject(self) -> Star | None:
        """The die that a value would correct: the tapped one, or else the one just entered."""
        return None if self.die else self.sky.stars.get(self.chosen or self.last or "")

    @property
    def faces(self) -> int:
        """The highest value that can be tapped now, or 0."""
        return DICE[self.die][1] if self.die else self.subject.sides if self.subject else 0

    @property
    def elsewhere(self) -> tuple[str, ...]:
        """The other stars that the die just entered could hang from, each one tap away."""
        sky, star = self.sky, self.subject
        if star is None or self.chosen:
            return ()
        own = {star.on, star.id, *(below.id for below in sky.under(star.id))}
        openings = sky.openings(self.pad.rules.play.branches)
        return tuple(name for name, most in openings.items() if star.value <= most and name not in own)

    @property
    def prompt(self) -> str:
        if self.note:
            return self.note
        if self.die:
            return tr("What does the {die} show?", die=die_name(self.die))
        if self.chosen:
            return tr(
                "Tap the die that hangs from {star}.", star=self.pad.chart(self.seat).called(self.chosen)
            )
        if len(self.sky) >= self.pad.rules.play.rounds:
            return tr("{name}'s sky is complete.", name=self.pad.players[self.seat].name)
        if self.elsewhere:
            return tr("Tap the next die. Wrong place? Tap a faint die to move it there.")
        if len(self.sky):
            return tr("Tap the next die, then its value.")
        return tr("Follow each line outwards from the left star: tap a die, then its value.")

    def tap_die(self, die: str) -> "Pencil":
        if die not in DICE:
            return replace(self, note=tr("There is no such die."))
        return replace(self, die=die, note="")

    def tap_star(self, name: str) -> "Pencil":
        """A name that is no star's lets the chosen one go."""
        chosen = name if name in self.sky.lines else None
        return replace(self, chosen=chosen, note="")

    def tap_value(self, value: int) -> "Pencil":
        """For the waiting die. With none, it corrects the `subject`."""
        star = self.subject
        die = self.die or (star.die if star else None)
        if die is None:
            return replace(self, note=tr("Tap a die first."))
        if not 1 <= value <= self.faces:
            return replace(self, note=tr("The {die} has no face {face}.", die=die_name(die), face=value))
        if star and star.value == value:
            return replace(self, note="")
        return self._trying(lambda: self._corrected(star, value) if star else self._entered(die, value))

    def hang(self, parent: str) -> "Pencil":
        """The `subject` hangs from another star instead."""
        if (star := self.subject) is None or parent not in self.sky.lines:
            return self
        return self._trying(
            lambda: Pencil(self.pad.relinked(self.seat, star.id, parent), self.seat, last=star.id)
        )

    def erase(self) -> "Pencil":
        """Put back the waiting die. With none, rub out the `subject`, or else the newest die."""
        if self.die:
            return replace(self, die=None, note="")
        if self.chosen in ROOTS or not len(self.sky):
            return self.rested()
        star = self.subject or [*self.sky][-1]
        return self._trying(lambda: Pencil(self.pad.removed(self.seat, star.id), self.seat))

    def rested(self) -> "Pencil":
        return replace(self, die=None, chosen=None, note="")

    def _entered(self, die: str, value: int) -> "Pencil":
        parent = self.chosen or guess(self.sky, self.last, value, self.pad.rules.play.branches)
        pad = self.pad.added(self.seat, die, value, parent)
        return Pencil(pad, self.seat, last=pad.layout.skies[self.seat].dice[-1].id, guessed=not self.chosen)

    def _corrected(self, star: Star, value: int) -> "Pencil":
        pad = self.pad.revalued(self.seat, star.id, value)
        if self.guessed and not self.chosen and not self.sky.branches[star.id]:
            # The guess rested on the wrong value.
            rest = Sky(*(other for other in self.sky if other != star))
            pad = pad.relinked(self.seat, star.id, guess(rest, None, value, pad.rules.play.branches))
        note = tr("The {die} now shows {value}.", die=die_name(star.die), value=value)
        return replace(self, pad=pad, note=note)

    def _trying(self, change: Callable[[], "Pencil"]) -> "Pencil":
        try:
            return change()
        except Refused as refused:
            return replace(self, note=refused.refusal.message)


def guess(sky: Sky, last: str | None, value: int, branches: int) -> str:
    """Most people read a sky line by line: so, the nearest star that takes the value, back up the line.

    Those who have jumped between lines are reading it ring by ring: so, the next star along that takes it.
    """
    newest = [star.id for star in reversed(sky.stars.values())]
    start = last or next(iter(newest), ROOTS[0])
    line = [star.id for star in reversed(sky.lines[start])]
    openings = sky.openings(branches)
    order = [*line, sky.root(start), *ROOTS, *newest]
    if _has_jumped(sky):
        rings = sorted((*ROOTS, *sky.stars), key=lambda name: len(sky.lines[name]))
        order = rings[rings.index(sky.stars[newest[0]].on) :] + order
    return next((name for name in order if value <= openings.get(name, 0)), start)


def _has_jumped(sky: Sky) -> bool:
    return any(
        star.on not in (*ROOTS, *(above.id for above in sky.lines[before.id]))
        for before, star in itertools.pairwise(sky)
    )
