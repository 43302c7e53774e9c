"""Every sheet side by side and as large as fits, with what each player has just drawn and what came of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.board import in_play, painter_of
from cosmos_gui.art.easel import CENTRE, LEFT, RIGHT, Easel, gallery
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.life import Life, StillLife
from cosmos_gui.art.theme import Theme
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.art.universe.revealed import RevealedSheet, paint_gain
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import BoardCaption, Screen
from cosmos_gui.ui.play import boards, names
from cosmos_gui.ui.universe import standings
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.living import LivingPicture
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action, Tile
from cosmos_gui.universe.engine.game import Universe

_TALL_CAPTION, _LOW_CAPTION = 58, 36
_NEWS = 40
_MOST_NEWS = 2
_NARROWEST_COLUMN, _WIDEST_COLUMN = 320, 520
_BUTTON = 176


class _Places(NamedTuple):
    sheets: list[QRectF]  # Each with its caption under it.
    news: QRectF
    race: QRectF
    in_a_row: bool = False


def _span(cells: list[QRectF]) -> QRectF:
    return cells[0].united(max(cells, key=QRectF.right)).united(cells[-1])


def _cells(box: QRectF, count: int) -> list[QRectF]:
    tall = gallery(box, count, _TALL_CAPTION)
    return tall if tall[0].top() == tall[-1].top() else gallery(box, count, _LOW_CAPTION, 8)


def _race_beside(page: BasePage, box: QRectF, count: int, news: bool) -> _Places:
    used = _span(_cells(columns(box, 0, _NARROWEST_COLUMN, gap=10)[0], count))
    width = min(box.width() - used.width() - 10, _WIDEST_COLUMN)
    main, side = page.sides(centred(box, used.width() + width + 20, box.height()), 0, width)
    if (spare := box.height() - used.height() - 8) >= _NEWS:
        main, words = rows(main, 0, min(spare, 84))
    else:
        words, side = rows(side, 76 if news else 0.01, 0, gap=4 * news)
    return _Places(_cells(main, count), words, side)


def _race_below(box: QRectF, count: int) -> _Places:
    least = standings.row_height(count)
    used = _span(_cells(rows(box, 0, _NEWS, least, gap=2)[0], count)).height()
    spare = box.height() - used - _NEWS - least - 4
    main, words, race = rows(box, 0, _NEWS + min(spare / 3, 30), least + min(spare * 2 / 3, 70), gap=2)
    return _Places(_cells(main, count), words, race, in_a_row=True)


def reveal(
    page: BasePage,
    box: QRectF,
    shown: Snapshot[Universe],
    screen: Screen,
    alone: int | None,
    enlarge: Callable[[int], None],
) -> QRectF:
    """Returns the place for the main button. The last round's totals are kept back, for the finale."""
    assert screen.goals
    captions = [caption for caption in screen.captions if alone in (None, caption.seat)]
    news = "   ".join(screen.news[:_MOST_NEWS])
    ways = [_race_beside(page, box, len(captions), bool(news))]
    if alone is None and standings.fit_in_a_row(screen.goals, box.width() - _BUTTON):
        ways.append(_race_below(box, len(captions)))
    places = max(ways, key=lambda way: way.sheets[0].width())
    scores = {c.seat: int(c.score) for c in screen.captions if c.score.isdigit() and not screen.finale}
    for caption, cell in zip(captions, places.sheets):
        seat, (picture, below) = caption.seat, rows(cell, cell.width(), 0, gap=0)
        about = tr("Press for a closer look.") if alone is None else tr("Press to see everyone.")
        sheet(page, picture, shown, caption, about, partial(enlarge, seat))
        score = "" if screen.finale else caption.score
        leads = seat in scores and scores[seat] == max(scores.values()) > min(scores.values())
        painting = partial(_paint_caption, shown.players[seat], caption, score, leads)
        page.picture(f"caption:{seat}", below, painting, f"{caption.name} {score}", (caption, score, leads))
    page.text("news:0", places.news, news, 22, "accent", CENTRE, bold=True)
    if not places.in_a_row:
        return standings.column(page, places.race, screen.goals, shown.players)
    race, action = page.sides(places.race, 0, _BUTTON - 10)
    return standings.row(page, race, action, screen.goals, shown.players)


def sheet(
    panel: Panel,
    box: QRectF,
    shown: Snapshot[Universe],
    caption: BoardCaption,
    about: str,
    press: Action | None,
) -> None:
    state, seat, gain = shown.state, caption.seat, caption.gain
    player, motion = shown.players[seat], panel.shell.settings.motion
    look = state.sheets[seat], player, gain, in_play(state)
    tile = panel.tile(
        f"sheet:{seat}",
        box,
        partial(_paint_still, state, seat, player, gain),
        f"{caption.name}: {' '.join(caption.words)}",
        about,
        press,
        look=(look, motion),
    )
    tile.probe = partial(painter_of(state).about, state, seat, QRectF(QPointF(), box.size()))
    if motion:
        LivingPicture.of(tile).show(state.sheets[seat], look, partial(_life, state, seat, player, gain))


def _life(
    state: Universe,
    seat: int,
    player: Player,
    gain: str,
    box: QRectF,
    scale: float,
    theme: Theme,
    checkpoint: Checkpoint,
) -> Life:
    painter = painter_of(state)
    if player.paper:
        return StillLife(lambda easel: painter.paint(easel, state, seat, player, box, None))
    parts = SheetParts(state.rules, state.sheets[seat], player.paint)
    return RevealedSheet(parts, gain, box, scale, theme, checkpoint)


def _paint_still(
    state: Universe, seat: int, player: Player, gain: str, easel: Easel, box: QRectF, tile: Tile
) -> None:
    boards.paint(easel, box, state, seat, player)
    if not gain:
        return
    new = state.sheets[seat].objects[-1]
    if not painter_of(state).is_slow(state, seat):
        easel.save()
        easel.setTransform(sheet_art.onto(state.rules, box), True)
        sheet_art.paint_halo(easel, new)
        easel.restore()
    paint_gain(easel, state.rules, new, gain, box)


def _paint_caption(
    player: Player, caption: BoardCaption, score: str, leads: bool, easel: Easel, box: QRectF
) -> None:
    theme, tall, words = easel.theme, box.height() > _LOW_CAPTION + 8, " ".join(caption.words)
    box, figure = box.adjusted(2, 3, -4, 0), 42 if tall else 28
    wide = figure * 0.62 * len(score) + 2
    rest, crown, total = columns(box, 0, figure * 0.7 if leads else 0.01, wide, gap=3)
    rest = names.paint_face(easel, rest, player, caption.seat)
    name, detail = rows(rest, 31, 0, gap=0) if tall else columns(rest, 0, 0, gap=4)
    easel.text(name, player.name, 27 if tall else 22, names.colour(theme, caption.seat), bold=True)
    easel.text(detail, words, 18 if tall else 14, theme.muted, LEFT if tall else RIGHT, wrap=not tall)
    easel.text(total, score, figure, theme.accent if leads else None, RIGHT, bold=True)
    if leads:
        paint_icon(easel, "crown", crown.center(), figure * 0.62, theme.accent)


def paint_captioned(
    state: Universe, seat: int, easel: Easel, box: QRectF, tile: Tile, player: Player | None = None
) -> None:
    """`player` is today's, with any photo."""
    (picture, name), player = rows(box, box.width(), 0, gap=0), player or state.players[seat]
    boards.paint(easel, picture, state, seat, player)
    names.paint_centred(easel, name, player, seat, min(name.height() * 0.5, 17))
