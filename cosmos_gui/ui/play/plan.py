"""The seats and options for a new game, which are remembered for the next."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.ui.memory.settings import Settings


class Plan(Struct):
    players: list[Player] = msgspec.field(default_factory=list)
    rules_file: str = ""  # From the first release, for rule_choice.py to fall back on.
    real_dice: bool = False
    length: Literal["full", "quick", "fixed"] = "full"
    extra: Annotated[int, Meta(ge=0, le=99)] = 0
    key: Literal["familiar", "dealt"] = "dealt"
    vote: bool = False
    open_table: bool = False
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0
    missions: Annotated[int, Meta(ge=0, le=3)] = 2
    chosen_missions: list[str] = msgspec.field(default_factory=list)  # If any, in place of drawn ones.
    fewer_colours: bool = False
    catch_up: bool | None = None


def person_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def remembered(settings: Settings, game: str) -> Plan:
    try:
        plan = msgspec.convert(settings.get(Settings.last_plan(game)), Plan)
    except msgspec.ValidationError:
        plan = Plan()
    plan.players = plan.players[: rulebook.standard(game).play.most_players]
    plan.players = plan.players or [Player(person_name(seat)) for seat in range(2)]
    return plan


def remember(settings: Settings, game: str, plan: Plan) -> None:
    settings.set(Settings.last_plan(game), msgspec.to_builtins(plan))
