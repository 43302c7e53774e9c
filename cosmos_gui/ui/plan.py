"""The seats and options for a new game, which are remembered for the next."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from cosmos_gui.core.files import BadFile
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.ui.settings import Settings


class Plan(Struct):
    players: list[Player] = msgspec.field(default_factory=list)
    rules_file: str = ""
    real_dice: bool = False
    length: Literal["full", "quick", "fixed"] = "full"
    extra: Annotated[int, Meta(ge=0, le=99)] = 0
    vote: bool = False
    open_table: bool = False
    missions: Annotated[int, Meta(ge=0, le=3)] = 2
    fewer_colours: bool = False
    catch_up: bool | None = None

    def rule_set(self, game: str) -> Any:
        """The standard rules, if the chosen file is gone or faulty."""
        try:
            return rulebook.load(Path(self.rules_file), game) if self.rules_file else rulebook.standard(game)
        except BadFile:
            return rulebook.standard(game)

    def options(self, game: str, rules: Any) -> dict[str, Any]:
        if game != UNIVERSE.name:
            return {"missions": self.missions, "fewer_colours": self.fewer_colours, "catch_up": self.catch_up}
        rounds = {"full": None, "quick": rules.length.quick_rounds, "fixed": rules.length.solo_rounds}[
            self.length
        ]
        vote = self.vote and len(self.players) > 1
        return {"extra": self.extra, "vote": vote, "rounds": rounds, "fixed_length": self.length == "fixed"}


def person_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def bot_name(seat: int) -> str:
    return ("Sirius", "Vega", "Rigel", "Altair", "Mira", "Deneb")[seat]


def remembered(settings: Settings, game: str) -> Plan:
    try:
        plan = msgspec.convert(settings[f"new_{game}"], Plan)
    except msgspec.ValidationError:
        plan = Plan()
    plan.players = plan.players[: rulebook.standard(game).play.most_players]
    plan.players = plan.players or [Player(person_name(seat)) for seat in range(2)]
    return plan


def remember(settings: Settings, game: str, plan: Plan) -> None:
    settings[f"new_{game}"] = msgspec.to_builtins(plan)
