"""The course of a game of Twinkle."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.game import Player, Refusal, Refused, Score, verdict
from cosmos_gui.core.phrases import die_name
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.twinkle.engine import missions, scoring
from cosmos_gui.twinkle.engine.moves import AnyMove, Deal, Pass, Place, Roll
from cosmos_gui.twinkle.engine.rules import COLOURS, Rules
from cosmos_gui.twinkle.engine.sky import BOARD_SIDES, DICE, PICKED, Sky, Star


class Twinkle(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    skies: tuple[Sky, ...]
    deal: Deal | None = None
    supply: tuple[str, ...] = ()
    board: dict[str, int] = {}  # What the unclaimed d8s show.
    rolled: dict[str, int] = {}
    turn: int = 0  # Counts skipped turns too, so that it gives the seat and the round.
    over: bool = False

    @classmethod
    def start(cls, rules: Rules, players: tuple[Player, ...]) -> "Twinkle":
        return cls(rules, players, tuple(Sky() for _ in players))

    @property
    def seat(self) -> int:
        return self.turn % len(self.players)

    @property
    def round(self) -> int:
        return self.turn // len(self.players) + 1

    @property
    def waiting(self) -> tuple[int, ...]:
        return (self.seat,) if self.deal and not self.over else ()

    @property
    def missions(self) -> tuple[str, ...]:
        return self.deal.missions if self.deal else ()

    @property
    def catch_up(self) -> bool:
        agreed = self.deal.catch_up if self.deal else None
        return self.rules.options.catch_up if agreed is None else agreed

    @property
    def in_hand(self) -> dict[str, int]:
        """The dice that could be taken now, with their values."""
        return self.rolled or self.board

    def openings(self) -> dict[str, int]:
        return self.skies[self.seat].openings(self.rules.play.branches)

    def placements(self) -> list[Place]:
        openings = self.openings().items()
        return [
            Place(die, on) for die, value in self.in_hand.items() for on, most in openings if value <= most
        ]

    @property
    def throw(self) -> int:
        return self.turn + 1

    def check(self, move: AnyMove) -> Refusal | None:
        return verdict(self, move)

    def score(self, seat: int) -> Score:
        awards = scoring.awards(self.rules, self.skies[seat])
        awards += missions.awards(self.rules, self.missions, self.skies, seat)
        return Score(self.rules.categories, tuple(awards))

    def worth(self, move: Place) -> int:
        """The points that a legal placement adds to the sky, missions aside."""
        after = self.play(move).skies[self.seat]
        return scoring.total(self.rules, after) - scoring.total(self.rules, self.skies[self.seat])

    def play(self, move: AnyMove) -> "Twinkle":
        if self.over:
            raise Refused("game_over", tr("The game is over."))
        if isinstance(move, Deal) != (self.deal is None):
            raise Refused("out_of_turn", tr("The deal is the first move, and the only one of its kind."))
        match move:
            case Deal():
                return self._dealt(move)
            case Roll():
                return self._rolled(move)
            case Place():
                return self._placed(move)
            case Pass():
                if not self.rolled:
                    raise Refused("out_of_turn", tr("Take a d8 or roll three dice first."))
                if self.placements():
                    raise Refused("must_place", tr("One of these dice fits, so it must be placed."))
                return self._next_turn()

    def _dealt(self, deal: Deal) -> "Twinkle":
        rules, least = self.rules, len(self.players) + self.rules.options.spare_colours
        strange = sorted(set(deal.d8) - set(COLOURS)) + sorted(set(deal.missions) - set(rules.missions))
        if strange:
            raise Refused("bad_deal", tr("There is no colour or mission '{name}'.", name=strange[0]))
        if len(deal.d8) < least:
            raise Refused(
                "bad_deal",
                tr_count(
                    "This table needs at least 1 colour.", "This table needs at least {count} colours.", least
                ),
            )
        if len(deal.missions) > min(rules.play.most_missions, len(set(deal.missions))):
            raise Refused(
                "bad_deal",
                tr_count(
                    "Deal at most 1 mission, none twice.",
                    "Deal at most {count} missions, none twice.",
                    rules.play.most_missions,
                ),
            )
        board = {f"{colour} d{BOARD_SIDES}": value for colour, value in deal.d8.items()}
        dice.check_faces(board)
        supply = tuple(die for die, (colour, _) in DICE.items() if colour in deal.d8)
        return replace(self, deal=deal, board=board, supply=supply)

    def _rolled(self, roll: Roll) -> "Twinkle":
        if self.rolled:
            raise Refused("out_of_turn", tr("These dice have been rolled. Keep one of them."))
        if len(roll.dice) != PICKED:
            raise Refused("bad_roll", tr("Roll exactly three different dice."))
        for die in roll.dice:
            if die not in self.supply:
                raise Refused("not_available", tr("The {die} is not in the supply.", die=die_name(die)))
        dice.check_faces(roll.dice)
        board = {die: roll.dice.get(die, value) for die, value in self.board.items()}
        return replace(self, rolled=roll.dice, board=board)

    def _placed(self, move: Place) -> "Twinkle":
        sky = self.skies[self.seat]
        if move.die not in self.in_hand:
            raise Refused("not_available", tr("The {die} cannot be taken now.", die=die_name(move.die)))
        if move.on not in sky.branches:
            raise Refused("not_available", tr("There is no '{name}' in this sky.", name=move.on))
        star = Star.of(move.die, self.in_hand[move.die], move.on)
        if len(sky.branches[move.on]) >= self.rules.play.branches:
            raise Refused("no_free_branch", tr("That star has no free branch."))
        if (parent := sky.stars.get(move.on)) and star.value >= parent.value:
            raise Refused(
                "not_lower", tr("{value} is not lower than {parent}.", value=star.value, parent=parent.value)
            )
        return replace(
            self,
            skies=(*self.skies[: self.seat], sky.adding(star), *self.skies[self.seat + 1 :]),
            supply=tuple(die for die in self.supply if die != move.die),
            board={die: value for die, value in self.board.items() if die != move.die},
        )._next_turn()

    def _next_turn(self) -> "Twinkle":
        play, seats = self.rules.play, len(self.players)
        for turn in range(self.turn + 1, self.turn + 1 + seats):
            sky = self.skies[turn % seats]
            due = turn < play.rounds * seats or (self.catch_up and len(sky) < play.rounds)
            if due and sky.openings(play.branches):
                return replace(self, turn=turn, rolled={})
        return replace(self, over=True, rolled={})


def dealt(
    rules: Rules,
    players: int,
    deal_number: int,
    *,
    missions: int | Sequence[str] = 2,
    fewer_colours: bool = False,
    catch_up: bool | None = None,
) -> Deal:
    """`missions` is how many to draw, or the ids of those that the table chose."""
    in_play = dice.shuffled(deal_number, COLOURS)[
        : players + rules.options.spare_colours if fewer_colours else None
    ]
    d8: dict[str, int] = {
        c: dice.face(deal_number, 0, f"{c} d{BOARD_SIDES}") for c in COLOURS if c in in_play
    }
    deck = dice.shuffled(
        deal_number, (name for name, card in rules.missions.items() if card.dealt != "never")
    )
    chosen = deck[: min(missions, rules.play.most_missions)] if isinstance(missions, int) else missions
    return Deal(d8, tuple(chosen), catch_up)
