"""The course of a game of Dice with the Universe."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.game import Award, Player, Refusal, Refused, Score, verdict
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine import paper_sheet, paper_tally, referee, scoring
from cosmos_gui.universe.engine.moves import (
    OPTIONS,
    Amend,
    AnyMove,
    Deal,
    Draw,
    LastRound,
    OnPaper,
    Pass,
    Roll,
    Tally,
    Took,
    Vote,
)
from cosmos_gui.universe.engine.objectives import progress
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet

Phase = Literal["deal", "draw", "roll", "vote", "tally", "over"]


class Achieved(Struct, frozen=True):
    round: int
    seats: tuple[int, ...]
    later: dict[int, int] = {}  # The seats that took the smaller prize, and in which round.


def _joined(so_far: Achieved | None, round: int, seats: set[int]) -> Achieved:
    """After these seats, which had not met an objective before, have met it."""
    if so_far is None:
        return Achieved(round, tuple(sorted(seats)))
    return replace(so_far, later=so_far.later | dict.fromkeys(sorted(seats), round))


class Universe(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    sheets: tuple[Sheet, ...]
    at_roll: tuple[Sheet, ...]
    phase: Phase = "deal"
    deal: Deal = Deal(())
    round: int = 0  # The opening stars are round 0.
    last_round: int = 0
    roll: Roll | None = None
    waiting: tuple[int, ...] = ()
    achieved: dict[str, Achieved] = {}
    claims: tuple[OnPaper, ...] = ()
    votes: tuple[Vote, ...] = ()
    rolls: tuple[Roll, ...] = ()
    tapping: tuple[int, ...] = ()  # The paper seats whose cards the app is told.
    # When seats on the form met each objective, noted at a correction, since no sheet can prove it again.
    claimed: dict[str, dict[int, int]] = {}

    @classmethod
    def start(cls, rules: Rules, players: tuple[Player, ...]) -> "Universe":
        sheets = tuple(Sheet() for _ in players)
        return cls(rules, players, sheets, sheets)

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.players)))

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def roller(self) -> int:
        """Who threw this round's dice, or between rounds who throws next."""
        return (self.round if self.phase == "roll" else max(self.round - 1, 0)) % len(self.players)

    @property
    def face_up(self) -> list[str]:
        return [name for name in self.deal.objectives if name not in self.achieved]

    def on_offer(self, seat: int) -> dict[str, int]:
        """The objectives that a seat would score by meeting them now, with their points."""
        return self._prizes(self.achieved, seat)

    def _prizes(self, achieved: dict[str, Achieved], seat: int) -> dict[str, int]:
        prizes = {}
        for name in self.deal.objectives:
            card, done = self.rules.objectives[name], achieved.get(name)
            if done is None and not card.at_the_end:
                prizes[name] = card.points
            elif done and card.later and seat not in (*done.seats, *done.later) and not card.at_the_end:
                prizes[name] = card.later
        return prizes

    def _meets(self, name: str, sheet: Sheet) -> bool:
        return progress(self.rules, self.rules.objectives[name], sheet).met

    @property
    def objectives_to_end(self) -> int | None:
        """How many more must be achieved to end the game, if objectives end it."""
        return None if self.deal.fixed_length else len(self.face_up) - self.rules.play.ends_with_face_up

    @property
    def offers(self) -> dict[str, Offer]:
        return self._offers(self.roll)

    def offers_in(self, round: int) -> dict[str, Offer]:
        return self._offers(self.rolls[round - 1] if round else None)

    def rounds_told(self, seat: int) -> int:
        """How many rounds a seat has moved in, the opening among them."""
        return self.round + (self.phase != "deal" and not (self.phase == "draw" and seat in self.waiting))

    def _offers(self, roll: Roll | None) -> dict[str, Offer]:
        tables = self.rules.dice
        if roll is None:
            return {"star": Offer("star", tables.white, None)}
        return {
            "star": Offer("star", tables.white, roll.white),
            "planet": Offer("planet", tables.green[roll.green - 1], None),
            "blue": Offer("blue", tables.blue[roll.blue[0] - 1], roll.blue[1]),
            "red": Offer("red", tables.red[roll.red[0] - 1], roll.red[1]),
        }

    @property
    def throw(self) -> int:
        return self.round + 1

    @property
    def ballot(self) -> tuple[int, ...]:
        """The seats that vote, and can be voted for."""
        return tuple(s for s in self.seats if not (self.deal.people_only and self.players[s].bot))

    def check(self, move: AnyMove) -> Refusal | None:
        return verdict(self, move)

    def score(self, seat: int) -> Score:
        awards = list(scoring.awards(self.rules, self.sheets, seat))
        for name, achieved in self.achieved.items():
            if seat in achieved.seats or seat in achieved.later:
                card = self.rules.objectives[name]
                then = paper_sheet.until(self.sheets[seat], achieved.later.get(seat, achieved.round))
                points = card.later if seat in achieved.later else card.points
                awards.append(Award("objectives", points, (), progress(self.rules, card, then).objects))
        votes = Counter(vote.choice for vote in self.votes if vote.choice is not None)
        if self.phase != "vote" and votes and votes[seat] == max(votes.values()):
            awards.append(Award("vote", self.rules.play.vote_points))
        return Score(self.rules.all_categories, tuple(awards))

    def worth(self, seat: int, placed: Placed) -> int:
        """The points that one more object would bring a seat, with any objective that it completes."""
        return self.worths(seat, [placed])[0]

    def worths(self, seat: int, candidates: Sequence[Placed]) -> list[int]:
        """The `worth` of each of several objects, on its own."""
        prizes = self.on_offer(seat)
        bearing = {name: self.rules.counted_by(self.rules.objectives[name]) for name in prizes}

        def total(sheet: Sheet, kind: str = "") -> int:
            awards = scoring.awards(self.rules, self._with_sheet(seat, sheet), seat)
            met = (name for name in prizes if kind in bearing[name] and self._meets(name, sheet))
            return sum(award.points for award in awards) + sum(prizes[name] for name in met)

        now = total(self.sheets[seat])
        return [total(self.sheets[seat].adding(placed), placed.kind) - now for placed in candidates]

    def play(self, move: AnyMove) -> "Universe":
        if isinstance(move, Amend):
            return self._amended(move)
        if self.over:
            raise Refused("game_over", tr("The game is over."))
        match move:
            case Deal():
                return self._dealt(move)
            case Roll():
                return self._rolled(move)
            case LastRound():
                return self._shortened(move)
            case Vote():
                return self._voted(move)
            case Tally():
                self._expect("tally", move.player)
                sheets = self._with_sheet(move.player, paper_tally.tallied(self.rules, move))
                return replace(self, sheets=sheets)._moved(move.player)
        return self._drawn(move)

    def _expect(self, phase: Phase, seat: int | None = None) -> None:
        if seat is not None and seat not in self.seats:
            raise Refused("not_available", tr("There is no player {seat}.", seat=seat))
        if self.phase != phase:
            due = {
                "deal": tr("The objectives must be dealt first."),
                "draw": tr("Not everyone has drawn yet."),
                "roll": tr("The dice must be rolled first."),
                "vote": tr("Only votes are taken now."),
                "tally": tr("Only the paper sheets' scores are taken now."),
            }
            raise Refused("out_of_turn", due[self.phase])
        if seat is not None and seat not in self.waiting:
            raise Refused("out_of_turn", tr("{name} has already moved.", name=self.players[seat].name))

    def _with_sheet(self, seat: int, sheet: Sheet) -> tuple[Sheet, ...]:
        return (*self.sheets[:seat], sheet, *self.sheets[seat + 1 :])

    def _dealt(self, deal: Deal) -> "Universe":
        self._expect("deal")
        fixed, named = set(self.rules.deck("always")), set(deal.objectives)
        if strange := sorted(named - set(self.rules.objectives)):
            raise Refused("bad_deal", tr("There is no objective '{name}'.", name=strange[0]))
        if len(named) < len(deal.objectives) or not fixed <= named or len(named - fixed) < len(self.players):
            message = tr("Deal the fixed objectives and at least one more for each player, none twice.")
            raise Refused("bad_deal", message)
        most = self.rules.length.rounds
        last = most if deal.rounds is None else deal.rounds
        if not 1 <= last <= most:
            raise Refused("bad_deal", tr("A game has 1 to {most} rounds.", most=most))
        tapping = tuple(seat for seat in self.seats if deal.taps and self.players[seat].paper)
        return replace(self, phase="draw", deal=deal, last_round=last, waiting=self.seats, tapping=tapping)

    def _rolled(self, roll: Roll) -> "Universe":
        self._expect("roll")
        dice.check_faces(roll.dice)
        state = replace(self, roll=roll, rolls=(*self.rolls, roll), round=self.round + 1)
        return replace(state, phase="draw", waiting=self.seats, at_roll=self.sheets)

    def _shortened(self, move: LastRound) -> "Universe":
        if self.phase not in ("draw", "roll") or not max(self.round, 1) <= move.round <= self.last_round:
            raise Refused("out_of_turn", tr("Round {round} cannot be the last.", round=move.round))
        state = replace(self, last_round=move.round)
        return state._enter("vote") if self.phase == "roll" and move.round == self.round else state

    def _drawn(self, move: Draw | Pass | Took | OnPaper) -> "Universe":
        self._expect("draw", move.player)
        player, sheet = self.players[move.player], self.sheets[move.player]
        if not isinstance(move, Pass) and player.paper == isinstance(move, Draw):
            raise Refused("not_available", tr("{name}'s sheet is not of that sort.", name=player.name))
        if isinstance(move, OnPaper):
            claimable = {*self.face_up, *self.on_offer(move.player)}
            if strange := [name for name in move.objectives if name not in claimable]:
                raise Refused("not_available", tr("'{name}' is not face up.", name=strange[0]))
            tapping = tuple(seat for seat in self.tapping if seat != move.player)
            return replace(self, claims=(*self.claims, move), tapping=tapping)._moved(move.player)
        if isinstance(move, Took):
            self._expect_taps(move.player)
            offer = self._offer(self.offers, move.option)
            sheet = paper_sheet.with_card(self.rules, sheet, offer, move.answer, self.round)
            return replace(self, sheets=self._with_sheet(move.player, sheet))._moved(move.player)
        if isinstance(move, Draw):
            offer = self._offer(self.offers, move.option)
            sheet = sheet.adding(referee.judge(self.rules, sheet, offer, move, self.round))
        sheets = self._with_sheet(move.player, sheet.adding(doodles=move.doodles))
        return replace(self, sheets=sheets)._moved(move.player)

    @staticmethod
    def _offer(offers: dict[str, Offer], option: str) -> Offer:
        if option in offers:
            return offers[option]
        if option in OPTIONS:
            raise Refused("out_of_turn", tr("The opening drawing is a star."))
        raise Refused("not_available", tr("There is no option '{name}'.", name=option))

    def _expect_taps(self, seat: int) -> None:
        if seat not in self.tapping:
            raise Refused("not_available", tr("The app keeps no cards for that player."))

    def _amended(self, move: Amend) -> "Universe":
        """As if the right card had been tapped, except that rounds played stay played, and an end stands."""
        seat = move.player
        self._expect_taps(seat)
        if not 0 <= move.round < self.rounds_told(seat):
            raise Refused("out_of_turn", tr("Round {round} has no card to correct yet.", round=move.round))
        card = [(self._offer(self.offers_in(move.round), move.option), move.answer)] if move.option else []
        sheet = paper_sheet.rewritten(self.rules, self.sheets[seat], move.round, card)
        at_roll = (*self.at_roll[:seat], paper_sheet.until(sheet, self.round - 1), *self.at_roll[seat + 1 :])
        state = replace(self, sheets=self._with_sheet(seat, sheet), at_roll=at_roll)._raced_again()
        if state.over:
            return state._enter("over")
        return state._enter("vote") if state.phase == "roll" and state._ended else state

    def _raced_again(self) -> "Universe":
        """Who reached each objective first, by the sheets as they are now known."""
        on_form = {seat for seat in self.seats if self.players[seat].paper} - set(self.tapping)
        claimed, achieved = dict(self.claimed), dict[str, Achieved]()
        for name, done in self.achieved.items():
            rounds = dict.fromkeys(done.seats, done.round) | done.later
            claimed[name] = {seat: rounds[seat] for seat in on_form & set(rounds)} | claimed.get(name, {})
        for round in range(1, self.round + (self.phase != "draw")):
            sheets = {s: paper_sheet.until(self.sheets[s], round) for s in self.seats if s not in on_form}
            claims = {(name, s) for name, rounds in claimed.items() for s in rounds if rounds[s] == round}
            achieved = self._raced(achieved, round, sheets, claims)
        return replace(self, achieved=achieved, claimed=claimed)

    def _raced(
        self,
        achieved: dict[str, Achieved],
        round: int,
        sheets: dict[int, Sheet],
        claims: set[tuple[str, int]],
    ) -> dict[str, Achieved]:
        """After one more round, by the sheets that are known and by what the other seats claim."""
        prizes, after = [self._prizes(achieved, seat) for seat in self.seats], dict(achieved)
        for name in self.deal.objectives:
            open_to = [seat for seat in self.seats if name in prizes[seat]]
            if seats := {
                s for s in open_to if (name, s) in claims or (s in sheets and self._meets(name, sheets[s]))
            }:
                after[name] = _joined(achieved.get(name), round, seats)
        return after

    def _voted(self, vote: Vote) -> "Universe":
        self._expect("vote", vote.player)
        if vote.choice is not None and (vote.choice == vote.player or vote.choice not in self.ballot):
            raise Refused("not_available", tr("Vote for another player's universe, or abstain."))
        return replace(self, votes=(*self.votes, vote))._moved(vote.player)

    def _moved(self, seat: int) -> "Universe":
        state = replace(self, waiting=tuple(other for other in self.waiting if other != seat))
        if state.waiting:
            return state
        if self.phase == "draw":
            return state._round_ended()
        return state._enter("tally" if self.phase == "vote" else "over")

    def _round_ended(self) -> "Universe":
        claims = {(name, claim.player) for claim in self.claims for name in claim.objectives}
        sheets = dict(enumerate(self.sheets))
        achieved = self._raced(self.achieved, self.round, sheets, claims) if self.round else self.achieved
        state = replace(self, achieved=achieved, claims=())
        return state._enter("vote" if state._ended else "roll")

    @property
    def _ended(self) -> bool:
        left = self.objectives_to_end
        return self.round >= self.last_round or (self.round > 0 and left is not None and left <= 0)

    def _enter(self, phase: Phase) -> "Universe":
        """Go to a phase, or past it if this table has no use for it."""
        if phase == "vote":
            voters = self.ballot if self.deal.vote else ()
            return replace(self, phase=phase, waiting=voters) if voters else self._enter("tally")
        if phase == "tally":
            on_paper = tuple(s for s in self.seats if self.players[s].paper and s not in self.tapping)
            return replace(self, phase=phase, waiting=on_paper) if on_paper else self._enter("over")
        achieved = dict(self.achieved)
        for name in self.face_up if phase == "over" else ():
            if self.rules.objectives[name].at_the_end and (
                seats := {seat for seat in self.seats if self._meets(name, self.sheets[seat])}
            ):
                achieved[name] = _joined(None, self.round, seats)
        return replace(self, phase=phase, waiting=(), achieved=achieved)


def dealt(
    rules: Rules,
    players: int,
    deal_number: int,
    *,
    extra: int = 0,
    vote: bool = False,
    rounds: int | None = None,
    fixed_length: bool = False,
) -> Deal:
    """Of the objectives that the key allows, and first those that suit the table."""
    fixed, deck = rules.deck("always"), rules.deck("sometimes")
    wanted = players + extra + sum(card.dealt == "always" for card in rules.objectives.values()) - len(fixed)
    cards = sorted(
        dice.shuffled(deal_number, deck), key=lambda name: not rules.objectives[name].suits(players)
    )
    # A deal needs one for each player, even where the dice allow too few.
    spare = [
        name for name, card in rules.objectives.items() if card.dealt == "sometimes" and name not in deck
    ]
    cards = cards[:wanted] + spare[: max(players - len(cards), 0)]
    rounds = None if rounds is None else min(rounds, rules.length.rounds)
    return Deal((*fixed, *cards), vote, rounds, fixed_length, people_only=vote)
