"""Players' pictures on screen."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import is_slow
from cosmos_gui.core.game import Player, Scored
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.ui.widgets import image_cache


def paint(
    easel: Easel,
    box: QRectF,
    state: Scored,
    seat: int,
    player: Player,
    lit: board.Lit = None,
) -> None:
    painter, strokes = board.painter_of(state), player.paint.strokes
    style = player.paper, player.photo, tuple(player.shape.items()), strokes
    key = (painter.content(state, seat), style, None if lit is None else frozenset(lit))

    def painting(inner: Easel, area: QRectF) -> None:
        painter.paint(inner, state, seat, player, area, lit)

    if image_cache.kept(easel, box, key, painting, painter.is_slow(state, seat) or is_slow(strokes)):
        return
    if strokes:  # The objects never wait for their paint.
        paint(easel, box, state, seat, replace(player, paint=UNPAINTED), lit)
    else:
        easel.box(box, easel.theme.sheet, easel.theme.line, radius=4)


def paint_cover(easel: Easel, box: QRectF) -> None:
    """A sheet lying face down."""
    easel.box(box, easel.theme.raised, easel.theme.line)
    easel.stardust(box.adjusted(6, 6, -6, -6), 40)
    paint_star(easel, box.center(), box.height() / 7, easel.theme.accent, 8)
