"""What a player, or the whole room, may see of a game of Dice with the Universe."""

from msgspec.structs import replace

from cosmos_gui.core.definition import Onlooker, View
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Vote

_SOMEBODY = -1


def view(state: Universe, onlooker: Onlooker) -> View[Universe]:
    seat, boards = onlooker.seat, state.seats
    own = () if seat is None else (seat,)
    if hidden := state.phase == "draw" and not (onlooker.peeked and seat not in state.waiting):
        # Rivals' sheets stay as they stood at the roll, since one's own score depends on them.
        sheets = tuple(state.sheets[s] if s == seat else state.at_roll[s] for s in state.seats)
        state = replace(state, sheets=sheets, claims=tuple(c for c in state.claims if c.player == seat))
        people = tuple(s for s in state.seats if not state.players[s].bot)
        if people and not onlooker.open_table:
            boards = own or (people if len(people) == 1 else ())
    if state.phase == "vote":
        state = replace(state, votes=tuple(vote for vote in state.votes if vote.player == seat))
    elif state.votes:
        choices = sorted(vote.choice for vote in state.votes if vote.choice is not None)
        state = replace(state, votes=tuple(Vote(_SOMEBODY, choice) for choice in choices))
    before_the_vote = state.deal.vote and state.phase not in ("tally", "over")
    # An all-paper table rolls on with no reveal, so its totals, as they stood at the roll, stay up.
    pencils = all(player.paper for player in state.players)
    return View(state, boards, own if before_the_vote else state.seats if pencils else boards, hidden)
