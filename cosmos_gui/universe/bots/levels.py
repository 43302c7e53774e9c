"""The three bots of Dice with the Universe."""

import random
from collections.abc import Sequence

from cosmos_gui.core.game import Advice, Level, Refused
from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.words import points, tr
from cosmos_gui.universe.bots import hand_drawn, temperaments, thrifty
from cosmos_gui.universe.bots.foresight import Foresight, Outlook
from cosmos_gui.universe.bots.temperaments import Temperament
from cosmos_gui.universe.engine import referee, scoring
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Draw, Pass, Vote
from cosmos_gui.universe.engine.sheet import Placed
from cosmos_gui.universe.space.candidates import Candidate, CandidateSearch

_EFFORT = {"easy": 1, "medium": 3, "hard": 16}
_MOST_TRIES = 12
_LIKING = 1.5  # Points that a medium bot adds for what its temperament likes.
# From the smallest size to the key's. A few sizes, because free space is remembered for each.
_SIZES = (0, 0.5, 1)


def advise(view: Universe, seat: int, level: Level, chance: random.Random) -> Advice:
    if level == "hard":
        return advise_as(temperaments.of_seat(view, seat), view, seat, chance)
    if view.phase == "vote":
        return Advice(Vote(seat, None))
    search, smallest = CandidateSearch(view.rules, view.sheets[seat], chance, _EFFORT[level]), _smallest(view)
    scale = smallest + max(1 - smallest, 0) * chance.choice(_SIZES)
    candidates = []
    for offer in view.offers.values():
        found = search.candidates(offer, scale) or (
            search.candidates(offer, smallest) if scale > smallest else []
        )
        candidates += chance.sample(found, 1) if level == "easy" and found else found
    chance.shuffle(candidates)
    liked = {offer.kind: temperaments.likes(view, seat, offer.kind) for offer in view.offers.values()}
    if level == "medium":
        worth = dict(zip(candidates, _worths(view, seat, candidates)))
        candidates.sort(key=lambda candidate: -worth[candidate] - _LIKING * liked[candidate.offer.kind])
    elif any(liked.values()) and chance.random() < 0.5:
        candidates.sort(key=lambda candidate: not liked[candidate.offer.kind])
    return _first_legal(view, seat, candidates, chance, {})


def advise_as(temperament: Temperament, view: Universe, seat: int, chance: random.Random) -> Advice:
    """The hard bot, in one of its temperaments."""
    if view.phase == "vote":
        return Advice(Vote(seat, None))
    search = _snug_search(view, seat, chance)
    candidates = [
        found for offer in view.offers.values() for found in search.candidates(offer, _smallest(view))
    ]
    outlooks = _ranked(temperament, view, seat, candidates, chance)
    return _first_legal(view, seat, list(outlooks), chance, outlooks)


def advise_carelessly(view: Universe, seat: int, chance: random.Random) -> Advice:
    """The hard bot's card, put anywhere that it fits. How often it loses shows how much placing matters."""
    careful = advise(view, seat, "hard", chance)
    if not isinstance(careful.choice, Draw):
        return careful
    search = CandidateSearch(view.rules, view.sheets[seat], chance, _EFFORT["medium"], anywhere=True)
    candidates = search.candidates(view.offers[careful.choice.option], _smallest(view))
    chance.shuffle(candidates)
    careless = _first_legal(view, seat, candidates, chance, {})
    return careful if isinstance(careless.choice, Pass) else careless


def advise_thriftily(view: Universe, seat: int, chance: random.Random) -> Advice:
    """The hard bot, drawing the shapes that take least room. How often it wins shows what shape can gain."""
    if view.phase == "vote":
        return Advice(Vote(seat, None))
    search, moves = _snug_search(view, seat, chance), dict[Candidate, Draw]()
    for offer in view.offers.values():
        moves |= thrifty.drawings(search, seat, offer)
    ranked = _ranked(temperaments.of_seat(view, seat), view, seat, list(moves), chance)
    return Advice(next((moves[found] for found in ranked if not view.check(moves[found])), Pass(seat)))


def _snug_search(view: Universe, seat: int, chance: random.Random) -> CandidateSearch:
    return CandidateSearch(view.rules, view.sheets[seat], chance, _EFFORT["hard"], snug=True)


def _smallest(view: Universe) -> float:
    return view.rules.sizes.smallest + 0.005


def _worths(view: Universe, seat: int, candidates: Sequence[Candidate]) -> list[int]:
    """Each candidate's points now. Ideas that no rule can tell apart are scored once."""
    keys = [scoring.fingerprint(view.rules, view.sheets[seat], candidate.rough) for candidate in candidates]
    examples = {key: candidate.rough for key, candidate in zip(keys, candidates)}
    worths = dict(zip(examples, view.worths(seat, list(examples.values()))))
    return [worths[key] for key in keys]


def _ranked(
    temperament: Temperament, view: Universe, seat: int, candidates: list[Candidate], chance: random.Random
) -> dict[Candidate, Outlook]:
    chance.shuffle(candidates)
    judged = zip(
        candidates, Foresight(view, seat, temperament).outlooks(candidates), _worths(view, seat, candidates)
    )
    return {candidate: outlook for candidate, outlook, _ in sorted(judged, key=lambda j: -j[1].points - j[2])}


def _first_legal(
    view: Universe,
    seat: int,
    candidates: Sequence[Candidate],
    chance: random.Random,
    outlooks: dict[Candidate, Outlook],
) -> Advice:
    for candidate in candidates[:_MOST_TRIES]:
        for move in (hand_drawn.by_hand(view.rules, seat, candidate, chance), candidate.stamped(seat)):
            try:
                placed = referee.judge(view.rules, view.sheets[seat], candidate.offer, move, view.round)
            except Refused:
                continue
            return Advice(move, _explained(view, seat, placed, outlooks[candidate]) if outlooks else "")
    return Advice(Pass(seat), tr("Nothing on offer has room, so pass."))


def _explained(view: Universe, seat: int, placed: Placed, outlook: Outlook) -> str:
    said = {"name": view.rules.objects[placed.kind].title, "points": points(view.worth(seat, placed))}
    match outlook.reason():
        case "races":
            objective = rule_name("objective", outlook.objective)
            return tr(
                "{name} here: {points} now, and it works towards {objective}.", objective=objective, **said
            )
        case "later":
            return tr("{name} here: {points} now, and it builds for later rounds.", **said)
        case "orbits":
            return tr("{name} here: {points} now, and it leaves room for orbits.", **said)
    return tr("{name} here: {points} now, for little room.", **said)
