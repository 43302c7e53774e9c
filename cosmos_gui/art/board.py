"""One player's picture, in any game. A third game is one more entry in `LOOKS`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable
from typing import Any, Generic, Protocol, TypeVar

import shapely
from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.artwork import Artwork, BoxedArtwork
from cosmos_gui.art.easel import Easel, gallery, grid
from cosmos_gui.art.twinkle.artwork import SkyArtwork
from cosmos_gui.art.twinkle.sky import paint_sky
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe.artwork import PaperArtwork, SheetArtwork
from cosmos_gui.art.universe.paper_seat import paint_paper_seat
from cosmos_gui.art.universe.sheet import onto, paint_sheet
from cosmos_gui.core.game import Player, Scored
from cosmos_gui.core.words import points, tr
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Universe

S = TypeVar("S")
_SLOW_POINTS = 3000
Lit = Collection[Any] | None


class BoardPainter(ABC, Generic[S]):
    # How many times as wide as high a picture likes to be.
    shape: float = 1

    @abstractmethod
    def paint(self, easel: Easel, state: S, seat: int, player: Player, box: QRectF, lit: Lit) -> None: ...

    @abstractmethod
    def content(self, state: S, seat: int) -> Hashable:
        """Changes whenever the picture does."""

    def artwork(self, state: S, seat: int, player: Player, shape: float) -> Artwork:
        """For a box that is `shape` times as wide as high."""
        bounds = QRectF(0, 0, 600 * self.shape, 600)
        return BoxedArtwork(lambda easel, box: self.paint(easel, state, seat, player, box, None), bounds)

    def is_slow(self, state: S, seat: int) -> bool:
        """Whether the picture holds so much that painting it would hold up the window."""
        return False

    def titles(self) -> tuple[str, str]:
        """For a poster of one player's picture, and of the whole table's."""
        return tr("My Game"), tr("Our Game")

    def cells(self, page: QRectF, count: int, caption: float, gap: float) -> list[QRectF]:
        """Where so many pictures go on a poster."""
        return gallery(page, count, caption, gap)

    def paint_newest(self, easel: Easel, state: S, seat: int, box: QRectF, drawn: float) -> None:
        """A share of a seat's latest move, over the picture as it was before."""
        return

    def about(self, state: S, seat: int, box: QRectF, at: QPointF) -> str:
        """What lies at a point of the picture, and what it scores."""
        return ""


class _Sheets(BoardPainter[Universe]):
    def paint(self, easel: Easel, state: Universe, seat: int, player: Player, box: QRectF, lit: Lit) -> None:
        rules, sheet = state.rules, state.sheets[seat]
        if player.paper:
            paint_paper_seat(easel, rules, sheet, player.photo, box, lit, player.paint, in_play(state))
        else:
            paint_sheet(easel, rules, sheet, box, lit, player.paint, in_play(state))

    def artwork(self, state: Universe, seat: int, player: Player, shape: float) -> Artwork:
        return (PaperArtwork if player.paper else SheetArtwork)(state.rules, state.sheets[seat], player)

    def content(self, state: Universe, seat: int) -> Hashable:
        return state.sheets[seat], in_play(state)

    def is_slow(self, state: Universe, seat: int) -> bool:
        sheet = state.sheets[seat]
        strokes = [s for placed in sheet.objects for s in (*placed.strokes, placed.path, *placed.path_ink)]
        return sum(map(len, strokes)) + sum(len(doodle.points) for doodle in sheet.doodles) > _SLOW_POINTS

    def titles(self) -> tuple[str, str]:
        return tr("A Small Universe"), tr("Our Universes")

    def paint_newest(self, easel: Easel, state: Universe, seat: int, box: QRectF, drawn: float) -> None:
        newest = state.sheets[seat].objects[-1:]
        if newest and newest[0].round == state.round and not state.players[seat].paper:
            easel.save()
            easel.setTransform(onto(state.rules, box), True)
            objects.paint_object(easel, state.rules, newest[0], drawn)
            easel.restore()

    def about(self, state: Universe, seat: int, box: QRectF, at: QPointF) -> str:
        return about_object(state, seat, onto(state.rules, box).inverted()[0].map(at))


def in_play(state: Universe) -> bool:
    """While objects are still to be drawn, loose paint is subdued, so that it never passes for one."""
    return state.phase in ("deal", "draw", "roll")


def about_object(state: Universe, seat: int, at: QPointF) -> str:
    """The object at a point of a sheet, in millimetres, and what it scores."""
    spot = shapely.Point(at.x(), at.y())
    for placed in state.sheets[seat].objects:
        if shapely.dwithin(placed.body, spot, 1):
            earned = sum(award.points for award in state.score(seat).awards if placed in award.earners)
            rule = wording.about_kind(state.rules, state.rules.objects[placed.kind])
            return f"{rule} {tr('This one has {points}.', points=points(earned))}"
    return ""


class _WithSkies(Protocol):
    @property
    def skies(self) -> tuple[Sky, ...]: ...


class _Skies(BoardPainter[_WithSkies]):
    shape = 1.45

    def paint(
        self, easel: Easel, state: _WithSkies, seat: int, player: Player, box: QRectF, lit: Lit
    ) -> None:
        paint_sky(easel, state.skies[seat], player.shape, box, lit, player.paint)

    def artwork(self, state: _WithSkies, seat: int, player: Player, shape: float) -> Artwork:
        return SkyArtwork(state.skies[seat], player, shape)

    def content(self, state: _WithSkies, seat: int) -> Hashable:
        return tuple(state.skies[seat])

    def titles(self) -> tuple[str, str]:
        return tr("A New Constellation"), tr("Our Night Sky")

    def cells(self, page: QRectF, count: int, caption: float, gap: float) -> list[QRectF]:
        """A sky suits a box of any shape, so skies fill the page."""
        return grid(page, 2, 2, gap) if count == 4 else grid(page, 1, count, gap)


PAINTERS: dict[str, BoardPainter[Any]] = {UNIVERSE.name: _Sheets(), TWINKLE.name: _Skies()}


def painter_of(state: Scored) -> BoardPainter[Scored]:
    return PAINTERS[state.rules.game]


def paint_board(easel: Easel, state: Scored, seat: int, player: Player, box: QRectF, lit: Lit = None) -> None:
    painter_of(state).paint(easel, state, seat, player, box, lit)
