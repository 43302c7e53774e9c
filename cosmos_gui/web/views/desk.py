"""The drawing in hand on a phone: the shapes and pictures that go with the presenter's words."""

from collections.abc import Iterable, Sequence
from functools import partial

import shapely
from msgspec import field

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.universe import hand as art
from cosmos_gui.ink.strokes import Geometry
from cosmos_gui.paint.inks import read_ink
from cosmos_gui.present.screen import KeyLine, ScreenPart
from cosmos_gui.present.universe import cards, drawing_commands, drawing_words
from cosmos_gui.universe.drawing import guides, handles
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.held import Tool
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.sheet import bounds_of
from cosmos_gui.web.views import sheets
from cosmos_gui.web.views.files.look import shades
from cosmos_gui.web.views.parts import Box
from cosmos_gui.web.views.pictures import Pictures


class CardShapes(ScreenPart, frozen=True):
    option: str
    box: Box  # Where it may go.
    model: str  # A picture to trace in the big area.
    tracing: str  # The same on the sheet, as a path that begins under a pen at the origin.
    colour: dict[str, str]
    span: float


class Round(ScreenPart, frozen=True):
    pen: float
    dice: tuple[KeyLine, ...]
    cards: tuple[cards.Card, ...]
    shapes: tuple[CardShapes, ...]


class RoundParts(ScreenPart, frozen=True):
    round: Round


class SheetMark(ScreenPart, frozen=True):
    """A handle with its icon, or a reading with its words."""

    text: str
    at: tuple[float, ...]


class InHand(ScreenPart, frozen=True, kw_only=True):
    disc: tuple[float, float, float] | None  # Centre and radius.
    unplaced: bool
    blank: bool
    dipped: bool  # In a colour other than its own.
    weight: float
    colour: dict[str, str]
    # As the laptop last heard.
    tool: Tool
    big: bool
    pixel: float
    unsettled: bool  # The laptop has slow work left, for a pause.
    labels: tuple[SheetMark, ...]
    handles: tuple[SheetMark, ...]
    fault: str
    guides: str
    picture: str


class DeskParts(ScreenPart, frozen=True):
    hand: InHand
    # Bare lines, to show until the picture arrives and while it is dragged.
    body: str = field(name="hand/body")
    path: str = field(name="hand/path")
    big_strokes: list[list[list[float]]] = field(name="hand/big")


def round_of(pictures: Pictures, state: Universe, seat: int) -> RoundParts:
    shapes = (_shapes(pictures, Draft(state, seat, offer)) for offer in state.offers.values())
    return RoundParts(
        Round(state.rules.sheet.pen, cards.dice(state), cards.cards(state, seat), tuple(shapes))
    )


def _shapes(pictures: Pictures, blank: Draft) -> CardShapes:
    offer, kind = blank.offer, blank.kind
    left, top, right, bottom = bounds_of(blank.rules, offer.quadrant)
    # Only the laptop knows which way a belt has room.
    tracing = "" if kind.form == "belt" else _lines(guides.key_under(blank, (0, 0)))
    model = sheets.model(pictures, blank.rules, offer.kind)
    return CardShapes(
        offer.option, (left, top, right - left, bottom - top), model, tracing, shades(kind.colour), kind.span
    )


def parts(pictures: Pictures, turn: Turn, pixel: float) -> DeskParts:
    """`pixel` is the size of one on the sheet."""
    draft, fault, big, ink = turn.draft, turn.fault, turn.drawing_big, read_ink(turn.ink)
    finished = turn.seen.finished if turn.seen else draft
    # The big area shows neither, and its answer should not wait for them.
    shown = () if big else handles.handles_of(turn, pixel * drawing_commands.FINGER).values()
    labels = [] if big else guides.labels(turn)
    # Something drawn big, with nothing else beside it, can be read in only one way.
    labels = [] if len(labels) == 1 and draft.big_strokes else labels
    drawing = draft, turn.picked, turn.insisted, turn.tool, round(pixel, 2)
    hand = InHand(
        disc=None if draft.empty else (draft.disc[0][0], draft.disc[0][1], draft.disc[1]),
        unplaced=turn.kept.unplaced,
        blank=turn.kept.blank,
        dipped=bool(ink.colour),
        weight=ink.weight,
        colour=shades(ink.colour or draft.kind.colour),
        tool=turn.tool,
        big=big,
        pixel=pixel,
        unsettled=turn.wants_hint or bool(drawing_commands.unsurveyed(turn)),
        labels=tuple(SheetMark(drawing_words.role_name(draft, each.role), each.at) for each in labels),
        handles=tuple(SheetMark(handle.icon, handle.at) for handle in shown),
        fault=_edges(fault.region) if fault and draft is not turn.kept else "",
        guides=pictures.key(
            ("guides", *drawing, guides.shows_room(turn)), partial(_paint_under, turn, pixel)
        ),
        picture=pictures.key(("hand", *drawing, turn.ghost), partial(art.paint_hand, turn=turn, unit=pixel)),
    )
    return DeskParts(
        hand,
        _lines([*draft.outline, *(draft.path_ink if draft.kind.form == "belt" else ())]),
        "" if draft.kind.form == "belt" else _lines(draft.path_ink or [finished.path]),
        [
            [[round(value, 2) for value in point] for point in stroke]
            for stroke in (turn.big_strokes if big else draft.big_strokes)
        ],
    )


def _paint_under(turn: Turn, unit: float, easel: Easel) -> None:
    art.paint_room(easel, turn)
    art.paint_guides(easel, turn, unit)


def _lines(strokes: Iterable[Sequence[Sequence[float]]]) -> str:
    """As an SVG path."""
    steps = (
        " ".join(f"{point[0]:.1f},{point[1]:.1f}" for point in stroke) for stroke in strokes if len(stroke)
    )
    return "".join(f"M{step}h0" for step in steps)


def _edges(region: Geometry) -> str:
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(region, 0.1)))
    return _lines(shapely.get_coordinates(ring).tolist() for ring in rings)
