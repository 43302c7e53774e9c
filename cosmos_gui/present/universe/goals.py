"""The objectives and majorities, as far as a viewer may know them, and the key."""

from collections.abc import Iterator

from msgspec.structs import replace

from cosmos_gui.core.words import label, listed, points, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import Goal, Goals, KeyLine, Picture, SeatProgress
from cosmos_gui.universe import race
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Achieved, Universe
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.race import RaceStanding


def between_rounds(snapshot: Snapshot[Universe]) -> bool:
    """Whether every sheet is on show, so that they can be compared."""
    state = snapshot.state
    return state.phase != "draw" and len(snapshot.boards) == len(state.seats)


def _compared(snapshot: Snapshot[Universe]) -> bool:
    """A table that is all on paper has no reveal, so the laptop shows its race throughout."""
    state = snapshot.state
    if snapshot.seat is not None:
        return between_rounds(snapshot) and len(state.seats) > 1
    on_paper = all(player.paper for player in state.players)
    return between_rounds(snapshot) or (on_paper and len(snapshot.scores) == len(state.seats))


def goals(snapshot: Snapshot[Universe]) -> Goals:
    state, compared = snapshot.state, _compared(snapshot)
    found = [_objective(snapshot, standing, compared) for standing in race.objectives(state)]
    found += (_majority(snapshot.seat, standing) for standing in (race.majorities(state) if compared else ()))
    return Goals(tr("Objectives"), tuple(found), race.warning(state))


def _objective(snapshot: Snapshot[Universe], standing: RaceStanding, compared: bool) -> Goal:
    state, seat = snapshot.state, snapshot.seat
    about = wording.about_objective(state.rules, state.rules.objectives[standing.key])
    goal = Goal(standing.name, standing.goal, standing.points, key=f"objective:{standing.key}", about=about)
    if done := state.achieved.get(standing.key):
        people = [s for s in state.seats if not state.players[s].bot] or state.seats
        viewers = people if seat is None else [seat]
        fresh = state.phase != "draw" and state.round in (done.round, *done.later.values())
        rounds = dict.fromkeys(done.seats, done.round) | done.later
        takers = tuple(taker for taker, round in rounds.items() if fresh and round == state.round)
        goal = replace(goal, standing=_won_by(state, done), takers=takers)
        won = any(viewer in (*done.seats, *done.later) for viewer in viewers)
        left = [prize for viewer in viewers if (prize := state.on_offer(viewer).get(standing.key))]
        if not left or state.phase not in ("draw", "roll"):
            return replace(goal, won=won, lost=not won, fresh=fresh)
        goal = replace(goal, points=left[0])  # The smaller prize, for those who come later.
    if seat is not None and (have := standing.have[seat]) is not None and standing.need:
        goal = replace(goal, mine=f"{have}/{standing.need}", share=min(have / standing.need, 1))
    if compared:
        return replace(goal, standing=goal.standing or standing.words, race=tuple(_race(standing)))
    return goal


def _won_by(state: Universe, done: Achieved) -> str:
    first, later = (listed(state.players[seat].name for seat in seats) for seats in (done.seats, done.later))
    if later:
        return tr("Won by {names}, then by {later}", names=first, later=later)
    return tr("Won by {names}", names=first)


def _majority(seat: int | None, standing: RaceStanding) -> Goal:
    return Goal(
        standing.name,
        "",
        standing.points,
        "" if seat is None else tr("You: {measure}", measure=standing.have[seat] or 0),
        float(seat in standing.leaders),
        standing=standing.words,
        key=f"majority:{standing.key}",
        about=f"{standing.name}, {points(standing.points)}. {standing.words}",
        race=tuple(_race(standing)),
    )


def _race(standing: RaceStanding) -> Iterator[SeatProgress]:
    whole = standing.need or max(max(count or 0 for count in standing.have), 1)
    for seat, have in enumerate(standing.have):
        text = "?" if have is None else f"{have}/{standing.need}" if standing.need else str(have)
        yield SeatProgress(seat, text, (have or 0) / whole, seat in standing.leaders)


def key(rules: Rules) -> tuple[KeyLine, ...]:
    return (
        *(
            KeyLine(kind.title, wording.scoring(rules, kind), Picture("object", name))
            for name, kind in rules.in_play.items()
        ),
        KeyLine(tr("Variety"), wording.variety(rules)),
        *(KeyLine(label(name), rule) for name, rule in wording.drawing_rules(rules).items()),
    )
