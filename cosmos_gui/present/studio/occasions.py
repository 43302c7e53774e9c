"""When a seat may paint, and on what."""

from typing import Any, Literal

from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.grounds import Ground
from cosmos_gui.present.screen import Action, Prefs
from cosmos_gui.present.studio.commands import OpenStudio
from cosmos_gui.present.studio.crafts import CRAFTS

Occasion = Literal["", "waiting", "touches", "finished"]


def occasion_of(snapshot: Snapshot[Any], seat: int) -> Occasion:
    """Nothing while the table waits for the seat's own move."""
    player, craft = snapshot.players[seat], CRAFTS.get(snapshot.state.rules.game)
    if player.bot or not craft or not isinstance(snapshot, Snapshot) or (player.paper and not player.photo):
        return ""
    if snapshot.state.over:
        return "finished"
    if seat in snapshot.touching_up:
        return "touches"
    return "waiting" if craft.is_free(snapshot, seat) else ""


def ground_of(snapshot: Snapshot[Any], seat: int) -> Ground:
    return CRAFTS[snapshot.game.name].ground(snapshot, seat)


def painters(snapshot: Snapshot[Any], prefs: Prefs) -> list[int]:
    """A seat paints its own. The laptop is lent only if that delays nobody and shows no secret."""
    if snapshot.seat is not None:
        return [snapshot.seat] if occasion_of(snapshot, snapshot.seat) else []
    state, players = snapshot.state, snapshot.players
    people = [seat for seat, player in enumerate(players) if not player.bot and seat not in prefs.on_phones]
    if (
        not (state.over or snapshot.touching_up)
        and people[1:]
        and any(seat in state.waiting for seat in people)
    ):
        return []
    free = (seat for seat in people if occasion_of(snapshot, seat))
    return [seat for seat in free if seat in snapshot.boards or len(people) == 1]


def ways_in(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Action, ...]:
    named = snapshot.seat is None and sum(not player.bot for player in snapshot.players) > 1
    return tuple(_way_in(snapshot, seat, named) for seat in painters(snapshot, prefs))


def invitation(snapshot: Snapshot[Any]) -> str:
    """Names all the ways in at once."""
    return CRAFTS[snapshot.game.name].words().invitation


def _way_in(snapshot: Snapshot[Any], seat: int, named: bool) -> Action:
    words = CRAFTS[snapshot.game.name].words(snapshot.players[seat].name)
    text = words.invitation_for if named else words.invitation
    return Action(f"studio:{seat}", text, OpenStudio(seat), about=words.about, icon="brush")
