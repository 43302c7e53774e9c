"""The cards that a paper player can tap in a round, and the one question that each may ask."""

import string
from collections.abc import Callable, Sequence
from functools import partial

from cosmos_gui.core.phrases import phrases_listed
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Action, ScreenPart
from cosmos_gui.present.universe.paper.commands import CorrectCardCommand, TapCardCommand
from cosmos_gui.universe import race
from cosmos_gui.universe.engine import paper_sheet, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Between, Counted, Crossing, Kind, Rules, Span
from cosmos_gui.universe.engine.sheet import QUADRANTS, Offer, Placed, Sheet

_Answering = Callable[[int], TapCardCommand]


class PaperAnswer(ScreenPart, frozen=True):
    command: TapCardCommand
    text: str = ""  # Short enough for a small button.
    about: str = ""
    # A star's place and its planets' kinds, for a picture of it.
    quadrant: int | None = None
    planets: tuple[str, ...] = ()


class PaperCard(ScreenPart, frozen=True):
    """With one answer it is taken at a tap. With several, `question` is asked. With none, it is barred."""

    option: str
    kind: str
    name: str
    where: str
    quadrant: int | None
    placed: str  # Its name, with its quadrant if the dice gave one.
    question: str  # For a card with no answers, why it is not to be had.
    answers: tuple[PaperAnswer, ...]


class PaperCards(ScreenPart, frozen=True):
    cards: tuple[PaperCard, ...]
    nothing: Action


def cards(state: Universe, seat: int, round: int | None = None) -> PaperCards:
    """This round's, or to correct a slip those of one that has been told."""
    command = TapCardCommand if round is None else CorrectCardCommand
    text, round = (tr("Pass"), state.round) if round is None else (tr("Nothing"), round)
    rules, before, found = state.rules, paper_sheet.until(state.sheets[seat], round - 1), []
    for offer in state.offers_in(round).values():
        kind = rules.objects[offer.kind]
        found.append(
            PaperCard(
                offer.option,
                offer.kind,
                kind.title,
                race.where(rules, offer),
                offer.quadrant,
                in_quadrant(kind, offer.quadrant),
                *_asked(rules, before, offer, partial(command, round, offer.option, offer.kind)),
            )
        )
    return PaperCards(tuple(found), Action("pass", text, command(round), about=tr("Nothing was drawn.")))


def in_quadrant(kind: Kind, quadrant: int | None) -> str:
    name = kind.title
    return tr("{name} in quadrant {quadrant}", name=name, quadrant=quadrant) if quadrant else name


def star_name(sheet: Sheet, star: Placed) -> str:
    """Its quadrant, and where that has several stars a letter for the order in which they were drawn."""
    there = [other for other in sheet.systems if other.quadrant == star.quadrant]
    return f"{star.quadrant}{string.ascii_lowercase[there.index(star) % 26] * (len(there) > 1)}"


def _asked(rules: Rules, sheet: Sheet, offer: Offer, tap: _Answering) -> tuple[str, tuple[PaperAnswer, ...]]:
    kind = rules.objects[offer.kind]
    question = wording.question(rules, kind)
    if kind.form != "planet" and offer.quadrant is None:
        places = (PaperAnswer(tap(q), str(q), tr("Quadrant {number}", number=q), q) for q in QUADRANTS)
        return tr("In which quadrant?"), tuple(places)
    if question is None:
        return "", (PaperAnswer(tap(0)),)
    if question.answer == "star":
        stars = sorted(sheet.systems, key=lambda star: star.quadrant)
        answers = tuple(_system(rules, sheet, star, tap) for star in stars)
        return question.text if stars else tr("A planet needs a star."), answers
    counts = _possible(kind, sheet, offer, question.most)
    if question.answer == "yes":
        return question.text, tuple(PaperAnswer(tap(n), tr("Yes") if n else tr("No")) for n in counts)
    more = "+" * (len(counts) > 1 and not isinstance(kind.scoring, Span))
    return question.text, tuple(PaperAnswer(tap(n), f"{n}{more * (n == question.most)}") for n in counts)


def _possible(kind: Kind, sheet: Sheet, offer: Offer, most: int) -> Sequence[int]:
    """What the app can rule out, it does not ask."""
    here = [p for p in sheet.objects if p.quadrant == offer.quadrant and p.form != "planet"]
    match rule := kind.scoring:
        case Between():
            return (1, 0) if sum(placed.form != "belt" for placed in here) >= 2 else (0,)
        case Crossing(when_drawn=True) | Counted(where="trail"):
            # A planet may lie in any quadrant that its ring reaches.
            most = min(most, len(here) + sum(placed.form == "planet" for placed in sheet.objects))
        case Counted():
            most = min(most, len(sheet.objects))
        case Span() if kind.form == "belt":
            return range(min(int(kind.span // rule.per), most), most + 1)
    return range(most + 1)


def _system(rules: Rules, sheet: Sheet, star: Placed, tap: _Answering) -> PaperAnswer:
    kinds = tuple(planet.kind for planet in sheet.systems[star])
    planets = [rules.objects[kind].one for kind in kinds]
    if not star.round:
        text = tr("Quadrant {quadrant}, your opening star", quadrant=star.quadrant)
    elif star.kind == rules.dice.white:
        text = tr("Quadrant {quadrant}, drawn in round {round}", quadrant=star.quadrant, round=star.round)
    else:
        placed = in_quadrant(rules.objects[star.kind], star.quadrant)
        text = tr("{place}, drawn in round {round}", place=placed, round=star.round)
    # Translators: {things} lists that star's planets, each in the singular and with no article.
    about = tr("{place}, with {things}", place=text, things=phrases_listed(planets)) if planets else text
    return PaperAnswer(tap(star.round), star_name(sheet, star), about, star.quadrant, kinds)
