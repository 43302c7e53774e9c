"""Points that are settled and points that are not, and the whole change that a placement would make."""

from typing import NamedTuple

from cosmos_gui.core.game import Scored
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.engine import missions
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Place


class Totals(NamedTuple):
    settled: int  # What the sky earns, which no rival can take away.
    provisional: int  # The missions that are led for now. At the end they are settled.

    @property
    def words(self) -> str:
        if not self.provisional:
            return str(self.settled)
        return tr(
            "{settled}, and {more} more if the missions hold", settled=self.settled, more=self.provisional
        )


def tally(state: Scored, seat: int) -> Totals:
    score = state.score(seat)
    provisional = 0 if state.over else score.points["missions"]
    return Totals(score.total - provisional, provisional)


class Swing(NamedTuple):
    """A change in what one mission pays one seat."""

    mission: str
    seat: int
    points: int


class Preview(NamedTuple):
    sky: int
    missions: int  # The change in the mover's own mission points.
    swings: tuple[Swing, ...]  # The rivals' too.
    words: str

    @property
    def total(self) -> int:
        return self.sky + self.missions

    @property
    def badge(self) -> str:
        """Short enough for a branch: the sky's points, and in brackets any change in the missions'."""
        return f"{signed(self.sky)} ({signed(self.missions)})" if self.missions else signed(self.sky)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}")


def preview(game: Twinkle, move: Place) -> Preview:
    """All that a legal placement changes."""
    after, rules = game.play(move), game.rules
    swings = []
    for name in game.missions:
        old, new = (missions.standing(rules, name, state.skies) for state in (game, after))
        changes = (Swing(name, seat, new.points(seat) - old.points(seat)) for seat in range(len(game.skies)))
        swings += [swing for swing in changes if swing.points]
    sky = game.worth(move)
    sentences = [tr("{points} in your sky.", points=signed(sky)), *(_said(game, swing) for swing in swings)]
    own = sum(swing.points for swing in swings if swing.seat == game.seat)
    return Preview(sky, own, tuple(swings), " ".join(sentences))


def _said(game: Twinkle, swing: Swing) -> str:
    said = {"mission": game.rules.missions[swing.mission].title, "points": signed(swing.points)}
    if swing.seat == game.seat:
        return tr("{mission}: {points} for you, for now.", **said)
    return tr("{mission}: {points} for {name}, for now.", name=game.players[swing.seat].name, **said)
