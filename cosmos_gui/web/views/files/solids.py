"""The solids, their colours and their throws, as one file for the page to play."""

from cosmos_gui.art.dice import COLOURS
from cosmos_gui.art.solids import painting, shapes, throws
from cosmos_gui.present.screen import ScreenPart


class DieColour(ScreenPart, frozen=True):
    ink: str
    shades: tuple[tuple[str, str, str], ...]


class Solids(ScreenPart, frozen=True):
    faces: dict[int, tuple[shapes.SolidFace, ...]]  # By sides.
    numbers: dict[int, list[tuple[int, ...]]]  # By sides, and then by the number on top, less one.
    colours: dict[str, DieColour]
    paths: list[list[list[float]]]  # For each lane and step: x, y, height, and the turn as a quaternion.
    light: shapes.Vector = painting.LIGHT
    rise: tuple[float, float] = painting.RISE
    room: tuple[float, float] = throws.SPREAD
    landed: float = throws.LANDED
    leaving: float = throws.LEAVING
    home: float = throws.HOME


def _plain(pose: throws.DiePose) -> list[float]:
    x, y, height, turn = pose
    return [round(value, 2) for value in (x, y, height, turn.scalar(), turn.x(), turn.y(), turn.z())]


def solids() -> Solids:
    return Solids(
        {sides: shapes.solid(sides) for sides in shapes.SIDES},
        {sides: [shapes.numbers(sides, top + 1) for top in range(sides)] for sides in shapes.SIDES},
        {colour: DieColour(ink, painting.shades(colour)) for colour, (_, ink) in COLOURS.items()},
        [[_plain(pose) for pose in path] for path in throws.paths()],
    )
