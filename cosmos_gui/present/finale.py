"""The finale: each player's picture has its turn on the whole screen, from last place to first."""

from collections.abc import Sequence

from cosmos_gui.core.game import Player, Scored, winners
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import KeyLine, Picture, ResultLine, Spotlight

_MOST_LINES = 6
_TURN, _TURN_IN_A_CROWD, _WINNERS_TURN = 4.0, 3.0, 6.0  # Seconds.


def face(player: Player, seat: int) -> Picture | None:
    character = player.face(seat)
    return Picture("bot", character) if character else None


def places(state: Scored) -> tuple[int, ...]:
    """By seat, from 1. Equal totals share a place."""
    totals = [state.score(seat).total for seat in range(len(state.players))]
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def spotlights(state: Scored, lines: Sequence[ResultLine]) -> tuple[Spotlight, ...]:
    placed, won = places(state), winners(state)
    usual = _TURN if len(placed) < 4 else _TURN_IN_A_CROWD
    order = sorted(range(len(placed)), key=lambda seat: -placed[seat])
    return tuple(
        Spotlight(
            seat=seat,
            name=state.players[seat].name,
            face=face(state.players[seat], seat),
            place=placed[seat],
            place_name=_place_name(placed[seat], placed),
            total=state.score(seat).total,
            lines=_earned(lines, seat),
            wins=seat in won,
            seconds=_WINNERS_TURN if seat == order[-1] else usual,
        )
        for seat in order
    )


def _place_name(place: int, everybody: Sequence[int]) -> str:
    if len(everybody) == 1:
        return tr("Final score")
    if place == 1:
        return tr("The winner") if everybody.count(1) == 1 else tr("Joint winner")
    names = tr("Second place"), tr("Third place"), tr("Fourth place"), tr("Fifth place"), tr("Sixth place")
    return names[place - 2] if place - 2 < len(names) else tr("Place {number}", number=place)


def _earned(lines: Sequence[ResultLine], seat: int) -> tuple[KeyLine, ...]:
    """The largest first. They add up to the total."""
    own = sorted(((line.name, line.points[seat]) for line in lines if line.points[seat]), key=lambda n: -n[1])
    if len(own) > _MOST_LINES:
        rest = sum(points for _, points in own[_MOST_LINES - 1 :])
        own[_MOST_LINES - 1 :] = [(tr("Everything else"), rest)]
    return tuple(KeyLine(name, points=str(points)) for name, points in own)
