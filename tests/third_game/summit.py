"""Summit, a game that only the tests know: roll a d6, then climb by it or rest for a sure 3."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.art.board import BoardPainter
from cosmos_gui.core import dice
from cosmos_gui.core.definition import Game
from cosmos_gui.core.game import Advice, Award, Move, Player, Refused, Score, Throw, verdict
from cosmos_gui.core.schema import Count, Rule, RuleSet
from cosmos_gui.present import offers
from cosmos_gui.ui.play.frame import Box, Front
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.widgets.layout import columns

DIE = "white d6"


class Seating(Rule, frozen=True):
    most_players: Count = 3
    rounds: Count = 2


class Rules(RuleSet, frozen=True):
    play: Seating = Seating()

    @property
    def categories(self):
        return ("height",)


class Deal(Move, frozen=True, tag="deal"):
    pass


class Roll(Move, frozen=True, tag="roll"):
    face: int

    @property
    def faces(self):
        return {DIE: self.face}


class Go(Move, frozen=True, tag="go"):
    way: Literal["climb", "rest"]


class Summit(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    heights: tuple[int, ...]
    throw: int = 0
    face: int = 0

    @property
    def round(self):
        return (self.throw - 1) // len(self.players) + 1

    @property
    def over(self):
        return self.round > self.rules.play.rounds

    @property
    def waiting(self):
        return ((self.throw - 1) % len(self.players),) if self.throw and not self.over else ()

    def check(self, move):
        return verdict(self, move)

    def score(self, seat):
        return Score(self.rules.categories, (Award("height", self.heights[seat]),))

    def play(self, move):
        if self.over or not isinstance(move, Go if self.face else Roll if self.throw else Deal):
            raise Refused("out_of_turn", "Not now.")
        if isinstance(move, Roll):
            dice.check_faces(move.faces)
            return replace(self, face=move.face)
        gain = self.face if move == Go("climb") else 3
        heights = tuple(height + gain * (seat in self.waiting) for seat, height in enumerate(self.heights))
        return replace(self, heights=heights, throw=self.throw + 1, face=0)


class SummitGame(Game[Summit]):
    name, title, rules, moves, unchosen = "summit", "Summit", Rules, Deal | Roll | Go, (Deal,)

    def start(self, rules, players):
        return Summit(rules, players, (0,) * len(players))

    def deal(self, state, deal_number, options):
        return Deal()

    def roll(self, faces):
        return Roll(faces.get(DIE, 0))

    def advise(self, state, seat, level, chance):
        return Advice(
            Go("climb" if state.face > 3 or level == "easy" else "rest") if state.face else Throw((DIE,))
        )

    def stage(self, state):
        return f"{state.throw} {state.face}"


class Mountain(BoardPainter[Summit]):
    def paint(self, easel, state, seat, player, box, lit):
        easel.box(box.adjusted(0, box.height() * (1 - state.heights[seat] / 12), 0, 0), "#00ff00")

    def content(self, state, seat):
        return state.heights[seat]


class SummitPage(PlayPage[Summit]):
    def compose(self, head, body):
        roll, climb = columns(body, 0, 0)
        self.offer(roll, offers.usual_roll(self.client.laptop, [DIE]))
        self.button("climb", climb, "Climb", lambda: self.play(Go("climb")))
        self.bar(head, "", "Roll, then climb.")


class SummitFront(Front):
    def screen(self, shell):
        return SummitPage(shell, shell.open_game)


BOX = Box("summit", "Summit", "Climb.", lambda easel, box: None, SummitFront)
RULES = Rules("summit", "Standard")
