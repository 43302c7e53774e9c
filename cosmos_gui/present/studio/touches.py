"""Finishing touches, as those see them who are not in the studio."""

from typing import Any

from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import AnyTimeCommand, Command
from cosmos_gui.present.screen import Action, Screen


class StartTouchesCommand(Command, frozen=True, tag="start_touches"):
    pass


class EndTouchesCommand(AnyTimeCommand, frozen=True, tag="end_touches"):
    pass


def about_touches() -> str:
    return tr("Everybody paints for up to three minutes before the vote.")


def offer(snapshot: Snapshot[Any]) -> tuple[Action, ...]:
    action = Action("touches", tr("Finishing touches"), StartTouchesCommand(), about=about_touches())
    return (action,) * snapshot.can_touch_up


def meanwhile(screen: Screen, snapshot: Snapshot[Any]) -> Screen:
    names = listed(snapshot.players[seat].name for seat in snapshot.touching_up)
    end = Action("end touches", tr("On to the vote"), EndTouchesCommand(), primary=True)
    return replace(
        screen,
        line=tr("Finishing touches. Still painting: {names}…", names=names),
        mine=snapshot.seat in snapshot.touching_up,
        actions=(end,) * (snapshot.seat is None),
    )
