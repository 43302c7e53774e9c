"""Players' pictures on screen."""

from PySide6.QtCore import QRectF

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import Easel
from cosmos_gui.core.game import Player, Scored
from cosmos_gui.ui.widgets import image_cache

_FEW_STROKES = 12


def paint(
    easel: Easel,
    box: QRectF,
    state: Scored,
    seat: int,
    player: Player,
    lit: board.Lit = None,
) -> None:
    look, style = (
        board.painter_of(state),
        (player.paper, player.photo, tuple(player.shape.items()), player.paint.strokes),
    )
    key = (look.content(state, seat), style, None if lit is None else frozenset(lit))

    def painting(inner: Easel, area: QRectF) -> None:
        look.paint(inner, state, seat, player, area, lit)

    if not image_cache.kept(
        easel, box, key, painting, look.is_slow(state, seat) or len(player.paint.strokes) > _FEW_STROKES
    ):
        easel.box(box, easel.theme.sheet, easel.theme.line, radius=4)


def paint_cover(easel: Easel, box: QRectF) -> None:
    """A sheet lying face down."""
    easel.box(box, easel.theme.raised, easel.theme.line)
    easel.stardust(box.adjusted(6, 6, -6, -6), 40)
    paint_star(easel, box.center(), box.height() / 7, easel.theme.accent, 8)
