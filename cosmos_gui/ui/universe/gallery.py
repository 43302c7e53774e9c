"""Every sheet side by side, with what each player has just drawn and what came of it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.board import painter_of
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, gallery
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import BoardCaption, Screen
from cosmos_gui.ui.play import boards, names
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe

_CAPTION = 46
_NEWS = 250
_MOST_NEWS = 4


def reveal(
    panel: Panel,
    box: QRectF,
    shown: Snapshot[Universe],
    screen: Screen,
    alone: int | None,
    enlarge: Callable[[int], None],
) -> None:
    """The last round's totals are kept back, for the counting."""
    state, news = shown.state, screen.news[:_MOST_NEWS]
    captions = [caption for caption in screen.captions if alone in (None, caption.seat)]
    # The news goes beside the sheets or under them, whichever leaves them larger.
    beside, under = columns(box, _NEWS, 0, gap=16), rows(box, 0, 48, gap=4)
    if (
        gallery(beside[1], len(captions), _CAPTION)[0].width()
        > gallery(under[0], len(captions), _CAPTION)[0].width()
    ):
        sheets = beside[1] if news else box
        lines = stack(centred(beside[0], _NEWS - 16, 124 * len(news)), max(len(news), 1), 116)
        for number, (text, line) in enumerate(zip(news, lines)):
            panel.text(f"news:{number}", line, text, 21, "accent", bold=True)
    else:
        sheets = under[0]
        panel.text("news:0", under[1], "   ".join(news), 18, "accent", CENTRE, bold=True)
    for caption, cell in zip(captions, gallery(sheets, len(captions), _CAPTION)):
        seat, player = caption.seat, shown.players[caption.seat]
        tile = panel.tile(
            f"sheet:{seat}",
            cell,
            partial(_paint_revealed, state, player, replace(caption, score="") if screen.finale else caption),
            f"{caption.name}: {' '.join(caption.words)}",
            tr("Press for a closer look.") if alone is None else tr("Press to see everyone."),
            partial(enlarge, seat),
            look=(state.sheets, player),
            cue=state.round if alone is None and not painter_of(state).is_slow(state, seat) else None,
            milliseconds=1100,
        )
        tile.probe = partial(painter_of(state).about, state, seat, QRectF(0, 0, cell.width(), cell.width()))


def _paint_revealed(
    state: Universe, player: Player, caption: BoardCaption, easel: Easel, box: QRectF, tile: Tile
) -> None:
    picture, title, detail = rows(box, 0, 26, _CAPTION - 26, gap=0)
    drawn, theme, seat = tile.tween.at, easel.theme, caption.seat
    new = state.sheets[seat].objects[-1] if caption.gain else None
    boards.paint(
        easel, picture, replace(state, sheets=state.at_roll) if new and drawn < 1 else state, seat, player
    )
    if new:
        if drawn < 1:
            painter_of(state).paint_newest(easel, state, seat, picture, drawn)
        frame = sheet_art.onto(state.rules, picture)
        if not painter_of(state).is_slow(state, seat):
            easel.save()
            easel.setTransform(frame, True)
            sheet_art.paint_halo(easel, new)
            easel.restore()
        left, top, right, bottom = new.body.bounds
        above = frame.map(QPointF((left + right) / 2, top)) - QPointF(0, 20)
        below = frame.map(QPointF((left + right) / 2, bottom)) + QPointF(0, 20)
        easel.tag(above if above.y() > 16 else below, caption.gain, theme.accent, picture, 13)
    name, total = columns(title.adjusted(4, 0, -4, 0), 0, 44)
    easel.text(name, player.name, 17, names.colour(theme, seat), bold=True)
    easel.text(total, caption.score, 19, theme.accent, RIGHT, bold=True)
    easel.text(detail.adjusted(4, 0, -4, 0), " ".join(caption.words), 14, theme.muted)


def paint_captioned(
    state: Universe, seat: int, easel: Easel, box: QRectF, tile: Tile, player: Player | None = None
) -> None:
    """`player` is today's, with any photo."""
    (picture, name), player = rows(box, box.width(), 0, gap=0), player or state.players[seat]
    boards.paint(easel, picture, state, seat, player)
    easel.text(name, player.name, min(name.height() * 0.5, 17), None, CENTRE, bold=True, wrap=True)
