"""When a seat may paint, and on what."""

from typing import Any, Literal

from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.grounds import Ground, SheetGround, SkyGround
from cosmos_gui.present.screen import Action, Prefs
from cosmos_gui.present.studio.commands import OpenStudio
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import arrange
from cosmos_gui.universe.engine.game import Universe

Occasion = Literal["", "waiting", "touches", "finished"]


def occasion_of(snapshot: Snapshot[Any], seat: int) -> Occasion:
    """Nothing while the table waits for the seat's own move."""
    state, player = snapshot.state, snapshot.players[seat]
    if player.bot or not isinstance(state, Universe | Twinkle) or (player.paper and not player.photo):
        return ""
    if state.over:
        return "finished"
    if seat in snapshot.touching_up:
        return "touches"
    if isinstance(state, Twinkle):
        return "waiting" if seat != state.seat and len(state.skies[seat]) else ""
    return "waiting" if not player.paper and (seat not in state.waiting or snapshot.touching_up) else ""


def ground_of(snapshot: Snapshot[Any], seat: int) -> Ground:
    state = snapshot.state
    if isinstance(state, Twinkle):
        return SkyGround(arrange(state.skies[seat], snapshot.players[seat].shape))
    return SheetGround(state.sheets[seat])


def ways_in(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Action, ...]:
    """A seat has its own. The laptop has one for each person who plays at it."""
    people = [seat for seat, player in enumerate(snapshot.players) if not player.bot]
    seats = [s for s in people if s not in prefs.on_phones] if snapshot.seat is None else [snapshot.seat]
    named = snapshot.seat is None and len(people) > 1
    return tuple(_way_in(snapshot, seat, named) for seat in seats if occasion_of(snapshot, seat))


def _way_in(snapshot: Snapshot[Any], seat: int, named: bool) -> Action:
    name = snapshot.players[seat].name
    if isinstance(snapshot.state, Twinkle):
        text = tr("Draw {name}'s figure", name=name) if named else tr("Draw your figure")
        about = tr("Draw what you see in the stars, and name them. It changes no score.")
    else:
        text = tr("Colour in {name}'s", name=name) if named else tr("Colour in")
        about = tr("Paint objects, decorate the sky and give names. It changes no score.")
    return Action(f"studio:{seat}", text, OpenStudio(seat), about=about, icon="brush")
