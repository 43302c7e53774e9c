"""What is painted on, as the layers that lie between and over its paint. They look as on the poster."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from cosmos_gui.art.artwork import at_least
from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.art.paths import body_path
from cosmos_gui.art.twinkle.artwork import SkyArtwork
from cosmos_gui.art.universe.artwork import PaperArtwork, SheetArtwork
from cosmos_gui.art.universe.sheet import quadrant_rect
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.grounds import BRANCH, Ground, SkyGround
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import arrange
from cosmos_gui.universe.engine.game import Universe


class Subject(ABC):
    """Its units are millimetres."""

    ground: Ground
    bounds: QRectF
    edged: bool  # Whether paint stops at the bounds.

    @abstractmethod
    def paint(self, easel: Easel) -> None:
        """Over the loose paint, and under the paint on objects."""

    def paint_over(self, easel: Easel) -> None:
        return

    def within(self, thing: str) -> QPainterPath | None:
        """What a stroke that starts on a thing stays inside."""
        return None


class _SheetSubject(Subject):
    edged = True

    def __init__(self, snapshot: Snapshot[Universe], seat: int) -> None:
        state, player = snapshot.state, replace(snapshot.players[seat], paint=UNPAINTED)
        self._parts = SheetArtwork(state.rules, state.sheets[seat], player).parts
        self._photo = PaperArtwork(state.rules, state.sheets[seat], player) if player.paper else None
        self.ground, self.bounds = self._parts.ground, quadrant_rect(state.rules, None)

    @staticmethod
    def drawn(state: Universe, seat: int) -> Hashable:
        return state.sheets[seat]

    def paint(self, easel: Easel) -> None:
        if self._photo:
            self._photo.paint(easel)
        self._parts.paint_free_doodles(easel)
        for step in (self._parts.paint_path, self._parts.paint_bare):
            for name in self._parts.ground.objects:
                step(easel, name)

    def paint_over(self, easel: Easel) -> None:
        for name in self._parts.ground.objects:
            self._parts.paint_over(easel, name, outlined=True)

    def within(self, thing: str) -> QPainterPath:
        if thing:
            return body_path(self._parts.ground.objects[thing])
        sheet = QPainterPath()
        sheet.addRect(self.bounds)
        return sheet


class _SkySubject(Subject):
    edged = False

    def __init__(self, snapshot: Snapshot[Twinkle], seat: int) -> None:
        sky, player = snapshot.state.skies[seat], snapshot.players[seat]
        places = arrange(sky, player.shape)
        self._stars = SkyArtwork(sky, replace(player, paint=UNPAINTED, shape=places), 1)
        self.ground, self.bounds = SkyGround(places), at_least(inset(self._stars.bounds, -BRANCH), 6 * BRANCH)

    @staticmethod
    def drawn(state: Twinkle, seat: int) -> Hashable:
        return tuple(state.skies[seat])

    def paint(self, easel: Easel) -> None:
        self._stars.paint(easel)


_SUBJECTS: dict[str, type[_SheetSubject | _SkySubject]] = {
    UNIVERSE.name: _SheetSubject,
    TWINKLE.name: _SkySubject,
}


def subject_of(snapshot: Snapshot[Any], seat: int) -> Subject:
    return _SUBJECTS[snapshot.game.name](snapshot, seat)


def content_of(snapshot: Snapshot[Any], seat: int) -> Hashable:
    """Changes whenever the subject does."""
    player, drawn = snapshot.players[seat], _SUBJECTS[snapshot.game.name].drawn(snapshot.state, seat)
    return drawn, player.photo, tuple(player.shape.items())
