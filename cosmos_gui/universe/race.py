"""The race in words: who is near each objective, who leads, and what a round changed."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr, tr_count
from cosmos_gui.universe.engine import scoring, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.objectives import progress
from cosmos_gui.universe.engine.rules import Kind, Majority, Neighbour, Rules
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet


class RaceStanding(NamedTuple):
    """An objective or a majority. `have` is by seat, and None for a sheet that the app knows nothing of."""

    key: str
    name: str
    goal: str
    points: int
    have: tuple[int | None, ...]
    need: int | None  # None for a majority.
    leaders: tuple[int, ...]
    words: str


class LatestMove(NamedTuple):
    """What one seat did in the latest round."""

    new: Placed | None
    earned: int  # By the new object alone, as the others' sheets now stand.
    words: str


def _names(state: Universe, seats: tuple[int, ...]) -> str:
    return listed(state.players[seat].name for seat in seats)


def _known(state: Universe, seat: int) -> bool:
    return not state.players[seat].paper or seat in state.tapping


def status(state: Universe) -> str:
    if state.phase in ("vote", "tally", "over"):
        return tr("After round {round}", round=state.round)
    if not state.round:
        return tr("Opening stars")
    return tr("Round {round} of {last}", round=state.round, last=state.last_round)


def warning(state: Universe) -> str:
    """That the end is near."""
    if state.phase not in ("draw", "roll"):
        return ""
    if state.round + (state.phase == "roll") >= state.last_round:
        return tr("This is the last round.") if state.phase == "draw" else tr("The next round is the last.")
    return tr("The next objective ends the game.") if state.objectives_to_end == 1 else ""


def where(rules: Rules, offer: Offer) -> str:
    if rules.objects[offer.kind].form == "planet":
        return tr("Around a star")
    return tr("Quadrant {number}", number=offer.quadrant) if offer.quadrant else tr("Any quadrant")


def card_line(state: Universe, seat: int | None, kind: Kind) -> str:
    """What a card scores. For a seat, a card that follows a neighbour names them."""
    rule = kind.scoring
    if seat is None or not isinstance(rule, Neighbour):
        return wording.scoring(state.rules, kind)
    said = {
        "points": rule.points,
        "bonus": rule.bonus,
        "thing": state.rules.objects[rule.of].one,
        "most": rule.most,
    }
    if len(state.players) == 1:
        return tr("{points}, +{bonus} for each {thing} your rival has there, up to {most}", **said)
    name = state.players[(seat + 1) % len(state.players)].name
    # Translators: "There" is the same quadrant of that player's sheet.
    return tr("{points}, +{bonus} for each {thing} {name} has there, up to {most}", name=name, **said)


def objectives(state: Universe) -> list[RaceStanding]:
    """How near everybody is, in the order of the deal. It tells of every sheet, so show it only with them."""
    standings = []
    for name in state.deal.objectives:
        card, done = state.rules.objectives[name], state.achieved.get(name)
        so_far = [progress(state.rules, card, sheet) for sheet in state.sheets]
        have = tuple(so_far[seat].have if _known(state, seat) else None for seat in state.seats)
        need, best = so_far[0].need, max(count or 0 for count in have)
        leaders = done.seats if done else tuple(s for s in state.seats if best and have[s] == best)
        each = ", ".join(f"{state.players[s].name}: {n}/{need}" for s, n in enumerate(have) if n is not None)
        words = tr("Won by {names}", names=_names(state, leaders)) if done else each
        goal = wording.goal(state.rules, card)
        standings.append(RaceStanding(name, card.title, goal, card.points, have, need, leaders, words))
    return standings


def _most(state: Universe, sheets: tuple[Sheet, ...], name: str) -> tuple[int, ...]:
    counts = [len(sheet.all(name)) for sheet in sheets]
    rivals = [scoring.most_among_rivals(state.rules, sheets, seat, name) for seat in state.seats]
    return tuple(seat for seat in state.seats if counts[seat] >= max(rivals[seat], 1))


def majorities(state: Universe) -> list[RaceStanding]:
    standings = []
    for name, kind in state.rules.in_play.items():
        if isinstance(kind.scoring, Majority):
            have = tuple(len(state.sheets[s].all(name)) if _known(state, s) else None for s in state.seats)
            leaders, things = _most(state, state.sheets, name), kind.several
            words = (
                tr("In the lead: {names}", names=_names(state, leaders)) if leaders else tr("Nobody leads")
            )
            title = tr("Most {things}", things=things)
            standings.append(RaceStanding(name, title, words, kind.scoring.bonus, have, None, leaders, words))
    return standings


def latest(state: Universe, seat: int) -> LatestMove:
    new = next((placed for placed in state.sheets[seat].objects if placed.round == state.round), None)
    if new is None or not _known(state, seat):
        return LatestMove(None, 0, tr("Passed") if _known(state, seat) else tr("On paper"))
    without = replace(state, sheets=(*state.sheets[:seat], state.at_roll[seat], *state.sheets[seat + 1 :]))
    earned = state.score(seat).total - without.score(seat).total
    return LatestMove(new, earned, f"{state.rules.objects[new.kind].title} {earned:+}")


def news(state: Universe) -> list[str]:
    """What the latest round changed between the players, the weightiest first."""
    return [*_objectives_won(state), *_leads_changed(state), *_neighbours_fed(state), *_nearly_there(state)]


def _objectives_won(state: Universe) -> Iterator[str]:
    for name, done in state.achieved.items():
        if done.round == state.round:
            card = state.rules.objectives[name]
            yield tr_count(
                "{names} won {objective}, for {points}.",
                "{names} won {objective}, for {points}.",
                len(done.seats),
                names=_names(state, done.seats),
                objective=card.title,
                points=card.points,
            )
        elif later := tuple(seat for seat, round in done.later.items() if round == state.round):
            card = state.rules.objectives[name]
            yield tr_count(
                "{names} also reached {objective}, for {points}.",
                "{names} also reached {objective}, for {points}.",
                len(later),
                names=_names(state, later),
                objective=card.title,
                points=card.later,
            )


def _leads_changed(state: Universe) -> Iterator[str]:
    for standing in majorities(state):
        before, now = _most(state, state.at_roll, standing.key), standing.leaders
        things = state.rules.objects[standing.key].several
        if set(before) < set(now) and before:
            level = tuple(seat for seat in now if seat not in before)
            yield tr_count(
                "{names} drew level in {things}.",
                "{names} drew level in {things}.",
                len(level),
                names=_names(state, level),
                things=things,
            )
        elif now and now != before:
            yield tr_count(
                "{names} took the lead in {things}.",
                "{names} took the lead in {things}.",
                len(now),
                names=_names(state, now),
                things=things,
            )


def _neighbours_fed(state: Universe) -> Iterator[str]:
    for seat in state.seats:
        neighbour = (seat + 1) % len(state.players)
        stood = (*state.sheets[:neighbour], state.at_roll[neighbour], *state.sheets[neighbour + 1 :])
        for name, kind in state.rules.in_play.items():
            if neighbour == seat or not isinstance(kind.scoring, Neighbour):
                continue
            food = state.rules.kinds([kind.scoring.of])
            if state.sheets[neighbour].among(food) == stood[neighbour].among(food):
                continue
            was, now = (
                sum(
                    a.points for a in scoring.awards(state.rules, sheets, seat) if _earned_by(a.earners, name)
                )
                for sheets in (stood, state.sheets)
            )
            if now > was:
                # Translators: One player drew {other}, and so {thing} on a neighbour's sheet scores more.
                yield tr(
                    "{giver}'s new {other} fed {name}'s {thing}, for {gain:+}.",
                    giver=state.players[neighbour].name,
                    other=state.rules.objects[kind.scoring.of].one,
                    name=state.players[seat].name,
                    thing=kind.one,
                    gain=now - was,
                )


def _earned_by(earners: tuple[Placed, ...], kind: str) -> bool:
    return any(placed.kind == kind for placed in earners)


def _nearly_there(state: Universe) -> Iterator[str]:
    if state.phase != "roll":
        return
    for name in state.face_up:
        card = state.rules.objectives[name]
        steps = [
            (progress(state.rules, card, state.at_roll[s]), progress(state.rules, card, state.sheets[s]))
            for s in state.seats
        ]
        if near := tuple(s for s, (was, now) in enumerate(steps) if was.have < now.have == now.need - 1):
            yield tr_count(
                "{names} came within one of {objective}.",
                "{names} came within one of {objective}.",
                len(near),
                names=_names(state, near),
                objective=card.title,
            )


def ending(state: Universe) -> str:
    """Why the last round was the last."""
    left = state.objectives_to_end
    if left is not None and left <= 0:
        if not state.face_up:
            return tr("No objective is left, so the game is over.")
        return tr_count(
            "Only one objective is left, so the game is over.",
            "Only {count} objectives are left, so the game is over.",
            len(state.face_up),
        )
    if state.last_round < (state.deal.rounds or state.rules.length.rounds):
        return tr("The table agreed to stop, so the game is over.")
    return tr("Round {round} was the last, so the game is over.", round=state.round)
