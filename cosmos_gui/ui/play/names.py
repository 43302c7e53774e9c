"""Players' names, colours and faces."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from cosmos_gui.art.easel import CENTRE, Easel, font
from cosmos_gui.art.portraits import paint_portrait
from cosmos_gui.art.theme import INKS, Theme
from cosmos_gui.core.game import Player
from cosmos_gui.core.names import name_key
from cosmos_gui.ui.widgets.layout import centred, columns


def tags(players: Sequence[Player], letters: int) -> list[str]:
    """A few letters for each player, or their initial and seat where those would not tell them apart."""
    cut = [player.name.strip()[:letters].strip() for player in players]
    keys = Counter(map(name_key, cut))
    if letters > 5:  # Fewer are plainly no whole name.
        cut = [tag + "…" * (tag != player.name.strip()) for tag, player in zip(cut, players)]
    return [
        tag if keys[name_key(tag.rstrip("…"))] == 1 else f"{tag[:1]}{seat + 1}:"
        for seat, tag in enumerate(cut)
    ]


def colour(theme: Theme, seat: int) -> QColor:
    """It always stands beside the name."""
    return theme.ink(list(INKS.values())[seat % len(INKS)])


def paint_face(easel: Easel, box: QRectF, player: Player, seat: int) -> QRectF:
    """A bot's, at the left of a box. Returns the room that is left for the name."""
    if not (character := player.face(seat)):
        return box
    side = min(box.height(), box.width() / 3)
    face, rest = columns(box, side, 0, gap=side / 6)
    paint_portrait(easel, face, character)
    return rest


def paint_centred(easel: Easel, box: QRectF, player: Player, seat: int, size: float) -> None:
    """A name, with a bot's face before it."""
    if player.bot:
        side = min(box.height(), size * 1.7)
        wide = QFontMetricsF(font(round(size * easel.text_scale), True)).horizontalAdvance(player.name)
        line = centred(box, wide + side * 1.2 + 4, side)
        box = box.adjusted(paint_face(easel, line, player, seat).left() - box.left(), 0, 0, 0)
        box.setRight(line.right())
    easel.text(box, player.name, size, None, CENTRE, bold=True, wrap=True)
