"""What only a game can say about itself. A third game needs no entry in `TELLERS` to be told plainly."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Scored
from cosmos_gui.core.phrases import die_name, phrase, phrases_listed
from cosmos_gui.core.words import Phrase, capital, points, tr
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import missions, outlook
from cosmos_gui.twinkle.engine import moves as twinkle
from cosmos_gui.twinkle.engine import wording as twinkle_words
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.universe import race
from cosmos_gui.universe.bots import hindsight
from cosmos_gui.universe.engine import moves as universe
from cosmos_gui.universe.engine import paper_sheet
from cosmos_gui.universe.engine import wording as universe_words
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.objectives import progress
from cosmos_gui.universe.engine.sheet import Sheet


class ScoreLine(NamedTuple):
    """One line of the score sheet. `points` and `pieces` are by seat."""

    key: str
    category: str
    name: str
    points: tuple[int, ...]
    pieces: tuple[frozenset[object], ...]
    about: str = ""


class Outcome(NamedTuple):
    """What a move would bring its maker at once."""

    points: int
    words: str
    pieces: frozenset[object]  # What it adds to the picture.
    # What the points are for. A review speaks of each topic once.
    topics: frozenset[str] = frozenset()


class Hindsight(NamedTuple):
    """A move that cost a later one: the later turn as it went, and as it might have."""

    round: int
    later: int
    title: str
    detail: str
    reason: str
    played: tuple[Outcome, Any]  # With the state that shows it.
    better: tuple[Outcome, Any]


class Teller(Generic[S]):
    # How many more points at once make the coach's own choice clearly the better one.
    clearly = 2

    def prizes(self, state: Any) -> Iterator[ScoreLine]:
        """Parts of a category that have names of their own, in a game or on a pad."""
        return iter(())

    def ending(self, state: S) -> str:
        return ""

    def told(self, before: S, move: Move, after: S) -> str:
        return ""

    def outcome(self, view: S, seat: int, move: Move, after: S) -> Outcome | None:
        """None for a move that is not worth reviewing."""
        return None

    def hindsight(self, turns: Sequence[tuple[S, Move, S]], seat: int) -> Iterator[Hindsight]:
        """From each of a seat's views, its move, and the state after it. The costliest first."""
        return iter(())


class _OfUniverse(Teller[Universe]):
    clearly = 3

    def prizes(self, state: Universe) -> Iterator[ScoreLine]:
        for name, done in state.achieved.items():
            card = state.rules.objectives[name]
            rounds = dict.fromkeys(done.seats, done.round) | done.later
            points = tuple(
                card.later if seat in done.later else card.points * (seat in done.seats)
                for seat in state.seats
            )
            pieces = tuple(
                frozenset[object](
                    progress(state.rules, card, paper_sheet.until(sheet, rounds[seat])).objects
                    if seat in rounds
                    else ()
                )
                for seat, sheet in enumerate(state.sheets)
            )
            yield ScoreLine(
                name, "objectives", card.title, points, pieces, universe_words.goal(state.rules, card)
            )

    def ending(self, state: Universe) -> str:
        return race.ending(state)

    def told(self, before: Universe, move: Move, after: Universe) -> str:
        match move:
            case universe.Deal():
                return tr("The objectives are dealt.")
            case universe.Roll():
                return tr(
                    "{name} rolls for round {round}.",
                    name=after.players[after.roller].name,
                    round=after.round,
                )
            case universe.LastRound():
                return tr("The table agrees to stop after round {round}.", round=move.round)
            case universe.Amend():
                return tr(
                    "{name} corrects round {round}.", name=after.players[move.player].name, round=move.round
                )
            case universe.Tally():
                return tr("{name} adds up their sheet.", name=after.players[move.player].name)
        if move.seat is None:
            return ""
        new, name = (
            after.sheets[move.seat].objects[len(before.sheets[move.seat].objects) :],
            after.players[move.seat].name,
        )
        if new:
            return tr("{name} draws: {thing}.", name=name, thing=after.rules.objects[new[0].kind].one)
        return (
            tr("{name} passes.", name=name)
            if isinstance(move, universe.Pass)
            else tr("{name} draws on paper.", name=name)
        )

    def outcome(self, view: Universe, seat: int, move: Move, after: Universe) -> Outcome | None:
        if not view.round:
            return None
        if isinstance(move, universe.Draw):
            sheet, cards = after.sheets[seat], view.rules.objectives
            placed = sheet.objects[-1]
            met = (name for name in view.on_offer(seat) if progress(view.rules, cards[name], sheet).met)
            name, topics = view.rules.objects[placed.kind].title, frozenset([placed.kind, *met])
            return Outcome(view.worth(seat, placed), name, frozenset([placed]), topics)
        return Outcome(0, tr("A pass"), frozenset()) if isinstance(move, universe.Pass) else None

    def hindsight(self, turns: Sequence[tuple[Universe, Move, Universe]], seat: int) -> Iterator[Hindsight]:
        played = [hindsight.PlayedTurn(view, after.sheets[seat]) for view, _, after in turns]
        for regret in hindsight.regrets(played, seat, least_gain=2):
            view, move, after = turns[played.index(regret.turn)]
            if outcome := self.outcome(view, seat, move, after):
                kind, changed = regret.lost.kind, frozenset([regret.instead, regret.lost])
                better = Outcome(regret.worth, view.rules.objects[kind].title, changed, frozenset([kind]))
                yield Hindsight(
                    regret.culprit.round,
                    view.round,
                    *_about_room(regret, seat),
                    (outcome._replace(pieces=frozenset([regret.culprit])), after),
                    (better, _showing(view, seat, regret.sheet)),
                )


def _showing(state: Universe, seat: int, sheet: Sheet) -> Universe:
    return replace(state, sheets=(*state.sheets[:seat], sheet, *state.sheets[seat + 1 :]))


def _about_room(regret: hindsight.Regret, seat: int) -> tuple[str, str, str]:
    """A title, what went wrong, and what would have been better."""
    objects, culprit = regret.turn.view.rules.objects, regret.culprit
    drawn, instead, lost = (objects[p.kind].one for p in (culprit, regret.instead, regret.lost))
    said = {
        "drawn": drawn,
        "instead": instead,
        "lost": lost,
        "gain": points(regret.gain),
        "round": culprit.round,
        "later": regret.lost.round,
    }
    title = (
        tr("Round {round}: a better spot", **said) if culprit.round else tr("The opening star: a better spot")
    )
    if regret.instead.kind != culprit.kind:
        title = tr("Round {round}: a better move", **said)
    if culprit.star:
        detail = tr("The {drawn}'s ring left no room for the {lost} in round {later}", **said)
    else:
        # Translators: {drawn}, {lost} and {instead} are objects, with forms. {gain} is such as "3 points".
        detail = tr("The {drawn} left no room for the {lost} in round {later}", **said)
    if not culprit.round:
        reason = tr("With the opening star like this, the {lost} of round {later} fits: {gain} more.", **said)
    elif culprit.star and regret.turn.view.sheets[seat].outermost(culprit.star) is not culprit:
        reason = tr(
            "With tighter rings from round {round} on, the {lost} of round {later} fits: {gain} more.", **said
        )
    elif regret.instead.kind == culprit.kind:
        reason = tr(
            "With the {drawn} of round {round} like this, the {lost} of round {later} fits: {gain} more.",
            **said,
        )
    else:
        reason = tr(
            "With the {instead} in place of that ring, the {lost} of round {later} fits: {gain} more.", **said
        )
    return title, detail, reason


def _die(die: str, face: int) -> Phrase:
    return phrase("die", "{die} ({value})", die=die_name(die), value=face)


class _OfTwinkle(Teller[Twinkle]):
    def prizes(self, state: Twinkle | ScorePad) -> Iterator[ScoreLine]:
        skies = state.skies
        for name in state.missions:
            mission, standing = state.rules.missions[name], missions.standing(state.rules, name, skies)
            points = tuple(map(standing.points, range(len(skies))))
            dice = [frozenset[object](star.id for star in missions.counted(mission, sky)) for sky in skies]
            pieces = tuple(own if won else frozenset[object]() for own, won in zip(dice, points))
            yield ScoreLine(name, "missions", mission.title, points, pieces, twinkle_words.goal(mission))
        for number, own in enumerate(state.layout.own_missions if isinstance(state, ScorePad) else ()):
            points = tuple(own.points * (seat in own.winners) for seat in range(len(skies)))
            yield ScoreLine(f"own {number}", "missions", own.name, points, (frozenset(),) * len(skies))

    def ending(self, state: Twinkle) -> str:
        full = all(len(sky) >= state.rules.play.rounds for sky in state.skies)
        return tr("Every sky is full, so the game is over.") if full else tr("Nobody has a turn left.")

    def told(self, before: Twinkle, move: Move, after: Twinkle) -> str:
        name = before.players[before.seat].name
        match move:
            case twinkle.Roll():
                return tr(
                    "{name} rolls {dice}.",
                    name=name,
                    dice=phrases_listed(map(_die, move.dice, move.dice.values())),
                )
            case twinkle.Place():
                die = _die(move.die, before.in_hand[move.die])
                if before.rolled:
                    return tr("{name} keeps the {die}.", name=name, die=die)
                return tr("{name} takes the {die} from the board.", name=name, die=die)
            case twinkle.Pass():
                return tr("None fits, so {name} passes.", name=name)
        return tr("The d8s are rolled onto the board.")

    def outcome(self, view: Twinkle, seat: int, move: Move, after: Twinkle) -> Outcome | None:
        if not isinstance(move, twinkle.Place):
            return None
        words = capital(_die(move.die, view.in_hand[move.die]))
        preview = outlook.preview(view, move)
        # Any first die leads every mission, so a lead counts only in the last round.
        gain = preview.total if view.round >= view.rules.play.rounds else preview.sky
        return Outcome(gain, words, frozenset([move.die]), frozenset([move.die]))


TELLERS: dict[str, Teller[Any]] = {UNIVERSE.name: _OfUniverse(), TWINKLE.name: _OfTwinkle()}


def teller_of(state: Scored) -> Teller[Any]:
    return TELLERS.get(state.rules.game) or Teller()
