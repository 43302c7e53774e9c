"""Between drawings: waiting for the others, the reveal, and what the table can agree on."""

from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import offers, results
from cosmos_gui.present.commands import Command, PeekCommand, RollCommand
from cosmos_gui.present.screen import Action, BoardCaption, Confirmation, Finale, Prefs, Screen
from cosmos_gui.universe import race
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import DICE


class LastRoundCommand(Command, frozen=True, tag="last_round"):
    round: int


def waited_for(snapshot: Snapshot[Universe]) -> str:
    """The line for somebody who has nothing to do. Bots are named only when no person is left."""
    state, players = snapshot.state, snapshot.players
    people = [seat for seat in state.waiting if not players[seat].bot]
    names = listed(players[seat].name for seat in people or state.waiting)
    if state.phase == "vote":
        return tr("Still voting: {names}…", names=names)
    if state.phase == "tally":
        return tr("Still adding up: {names}…", names=names)
    return tr("Still drawing: {names}…", names=names)


def waiting(screen: Screen, snapshot: Snapshot[Universe]) -> Screen:
    state, actions = snapshot.state, offers.take_back(snapshot)
    if snapshot.can_peek and state.phase == "draw" and len(state.seats) > 1:
        actions += (Action("look", tr("See the others"), PeekCommand()),)
    return replace(screen, line=waited_for(snapshot), actions=actions)


def reveal(screen: Screen, snapshot: Snapshot[Universe], prefs: Prefs) -> Screen:
    roller = snapshot.state.roller
    line = tr("{name} rolls next.", name=snapshot.players[roller].name)
    if snapshot.seat is None:
        theirs = roller in prefs.on_phones and not snapshot.setup.real_dice
        return replace(screen, line=line, actions=(offers.usual_roll(snapshot, DICE, primary=not theirs),))
    mine = roller == snapshot.seat
    if snapshot.dice_to_enter:
        return replace(screen, line=tr("Roll the real dice, and enter them on the laptop."), mine=mine)
    roll = Action("roll", tr("Roll"), RollCommand(), primary=True)
    line = tr("Your roll.") if mine else line
    return replace(screen, line=line, mine=mine, actions=(roll,) * snapshot.can_roll)


def finale(state: Universe) -> Finale | None:
    if state.phase not in ("vote", "tally", "over"):
        return None
    last = results.last_reveal(race.status(state), race.ending(state))
    return replace(last, onward=tr("On to the vote")) if state.phase == "vote" else last


def captioned(caption: BoardCaption, snapshot: Snapshot[Universe]) -> BoardCaption:
    """With what the seat has just drawn, once the viewer may know it."""
    state, seat = snapshot.state, caption.seat
    on_paper = state.players[seat].paper
    if on_paper and seat not in state.tapping and not state.over:
        caption = replace(caption, score="")
    # In mid-round a rival's sheet may still be shown as it stood at the roll.
    seen = seat == snapshot.seat or state.sheets[seat] is not state.at_roll[seat]
    if state.phase == "draw" and (seat in state.waiting or not seen):
        return caption
    latest = race.latest(state, seat)
    drawn = latest.new and latest.new.strokes and not on_paper
    return replace(caption, words=(latest.words,), gain=f"{latest.earned:+}" if drawn else "")


def table_menu(snapshot: Snapshot[Universe]) -> tuple[Action, ...]:
    """What the laptop can do for the whole table."""
    state = snapshot.state
    entries = [offers.other_roll(snapshot, DICE)] * (state.phase == "roll")
    entries += (offers.skip(snapshot, seat) for seat in state.waiting if not snapshot.players[seat].bot)
    last = max(state.round + (state.phase == "roll"), 1)
    if state.phase in ("draw", "roll") and last < state.last_round:
        text = tr("Make this the last round") if last == state.round else tr("Make the next round the last")
        entries.append(Action("last round", text, LastRoundCommand(last)))
    if state.phase == "roll" and state.round:
        ask = Confirmation(tr("End the game, and score the sheets as they stand?"), tr("End it"))
        entries.append(Action("end", tr("End the game now"), LastRoundCommand(state.round), ask=ask))
    return tuple(entries)
