"""One player's picture, in either game."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.sheet import paint_sheet
from cosmos_gui.art.sky import paint_sky
from cosmos_gui.core.definition import Onlooker
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.secrecy import view


def shape_of(state: Any) -> float:
    """How many times as wide as high a picture likes to be."""
    return 1 if isinstance(state, Universe) else 1.45


def public(state: Any) -> Any:
    """What may be shown to the whole room."""
    return view(state, Onlooker()).state if isinstance(state, Universe) else state


def paint_board(
    easel: Easel,
    state: Any,
    seat: int,
    player: Player,
    box: QRectF,
    lit: Collection[Any] | None = None,
    drawn: float = 1,
) -> None:
    if not isinstance(state, Universe):
        paint_sky(easel, state.skies[seat], player.shape, box, lit)
        return
    paint_sheet(easel, state.rules, state.sheets[seat], box, lit, drawn)
    if player.paper:
        easel.text(inset(box, 6), tr("On paper"), min(box.width() / 8, 24), easel.theme.muted, CENTRE)
