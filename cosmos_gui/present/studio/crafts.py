"""What painting is in each game. A game that is not in `CRAFTS` has no studio."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from cosmos_gui.core.game import Shape
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.grounds import Ground, SheetGround, SkyGround
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.engine.layout import arrange


class CraftWords(NamedTuple):
    invitation: str
    invitation_for: str  # One player of several.
    about: str
    title: str
    pen_tip: str
    name_tip: str


class Craft(ABC):
    @abstractmethod
    def is_free(self, snapshot: Snapshot[Any], seat: int) -> bool:
        """Whether a seat has time to paint, in a game that is under way."""

    @abstractmethod
    def ground(self, snapshot: Snapshot[Any], seat: int) -> Ground: ...

    def held_still(self, snapshot: Snapshot[Any], seat: int) -> Shape | None:
        """The shape that a board keeps once it is painted on, if later moves would lay it out anew."""
        return None

    @abstractmethod
    def words(self, name: str = "") -> CraftWords: ...


class _ColouringIn(Craft):
    def is_free(self, snapshot: Snapshot[Any], seat: int) -> bool:
        unwanted = seat not in snapshot.state.waiting or bool(snapshot.touching_up)
        return unwanted and not snapshot.players[seat].paper

    def ground(self, snapshot: Snapshot[Any], seat: int) -> Ground:
        return SheetGround(snapshot.state.sheets[seat])

    def words(self, name: str = "") -> CraftWords:
        return CraftWords(
            tr("Colour in"),
            tr("Colour in {name}'s", name=name),
            tr("Paint objects, decorate the sky and give names. It changes no score."),
            tr("Colouring in"),
            tr("Start on an object to paint inside it, or on the sky to decorate."),
            tr("Tap an object or the sky to name it."),
        )


class _DrawingAFigure(Craft):
    def is_free(self, snapshot: Snapshot[Any], seat: int) -> bool:
        """Bots move too quickly to be waited for, and do not mind waiting."""
        unwanted = seat != snapshot.state.seat or sum(not player.bot for player in snapshot.players) == 1
        return unwanted and len(snapshot.state.skies[seat]) > 0

    def held_still(self, snapshot: Snapshot[Any], seat: int) -> Shape:
        return arrange(snapshot.state.skies[seat], snapshot.players[seat].shape)

    def ground(self, snapshot: Snapshot[Any], seat: int) -> Ground:
        return SkyGround(self.held_still(snapshot, seat))

    def words(self, name: str = "") -> CraftWords:
        return CraftWords(
            tr("Draw your figure"),
            tr("Draw {name}'s figure", name=name),
            tr("Draw what you see in the stars, and name them. It changes no score."),
            tr("Your figure"),
            tr("Draw the figure that you see in your stars."),
            tr("Tap a star or the sky to name it."),
        )


CRAFTS: dict[str, Craft] = {UNIVERSE.name: _ColouringIn(), TWINKLE.name: _DrawingAFigure()}
