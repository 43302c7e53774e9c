"""The drawing in hand on a phone: touches go to the turn, and the turn comes back as shapes and words."""

import itertools
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated

import shapely
from msgspec import Meta

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import INKS
from cosmos_gui.art.universe import hand as art
from cosmos_gui.core.game import Coordinate
from cosmos_gui.core.words import tr
from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import Geometry, rounded
from cosmos_gui.universe.drawing import guides, handles
from cosmos_gui.universe.drawing.held import MOST_INK, Tool
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import Point
from cosmos_gui.web.views.look import shades
from cosmos_gui.web.views.parts import Parts
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.seat import Command, Word

Spot = tuple[Coordinate, Coordinate]
Length = Annotated[float, Meta(ge=0.001, le=50)]
# A handle is this much larger for a finger than for a mouse.
_FINGER = 1.5
_ON_INK = 7  # Pixels within which a tap is on a stroke, and no dot.
_MOST_SWEEPS = 24
_USUAL_PIXEL = 0.2


class Touch(Command, frozen=True, kw_only=True):
    """`pixel` is the size of one, in the units of the sheet or the pad."""

    tool: Tool | None = None
    big: bool = False  # Whether the pad is on show.
    pixel: Length = _USUAL_PIXEL

    def answers(self, prompt: str) -> bool:
        """A restart forgets a prompt's count of take-backs, and must not cost the strokes on their way."""
        return self.prompt.rpartition("/")[0] == prompt.rpartition("/")[0]


class Pick(Touch, frozen=True, tag="pick"):
    option: Word


class Use(Touch, frozen=True, tag="use"):
    pass


class AddStroke(Touch, frozen=True, tag="sketch"):
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MOST_INK)]
    tap: bool = False


class EraseStrokes(Touch, frozen=True, tag="erase"):
    points: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=_MOST_SWEEPS)]
    reach: Length


class PlaceDrawing(Touch, frozen=True, tag="place"):
    """The drawing goes somewhere, or with `handle` the handle that is there does."""

    at: Spot
    handle: Spot | None = None
    live: bool = False  # Still under the finger.


class Retag(Touch, frozen=True, tag="retag"):
    """Read the strokes of one `label`, or the one `at` a point, in the next way."""

    label: Annotated[int, Meta(ge=0, le=99)] = 0
    at: Spot | None = None
    reach: Length = 1


class Dip(Touch, frozen=True, tag="dip"):
    ink: Word


class Shade(Touch, frozen=True, tag="shade"):
    on: bool


class UndoStroke(Touch, frozen=True, tag="undo"):
    pass


class RedoStroke(Touch, frozen=True, tag="redo"):
    pass


class Clear(Touch, frozen=True, tag="clear"):
    pass


class Mend(Touch, frozen=True, tag="mend"):
    pass


class Settle(Command, frozen=True, tag="settle"):
    """The player has paused, so there is time for one slow step."""


DrawingCommand = (
    Pick
    | Use
    | AddStroke
    | EraseStrokes
    | PlaceDrawing
    | Retag
    | Dip
    | Shade
    | UndoStroke
    | RedoStroke
    | Clear
    | Mend
    | Settle
)


class PhoneDesk:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn.judged()
        self._trial: Turn | None = None
        self._big, self._pixel = False, _USUAL_PIXEL
        self._hinted: object = None

    def keep(self, turn: Turn) -> None:
        self.turn, self._trial = turn.judged(), None

    def touch(self, command: Touch) -> None:
        turn = self.turn
        self._big, self._pixel = command.big, self._pixel if command.big else command.pixel
        if isinstance(command, Pick):
            turn = turn.pick(command.option)
        if command.tool not in (None, turn.tool):
            turn = turn.use(command.tool or turn.tool)
        turn = _touched(turn, command)
        if isinstance(command, PlaceDrawing) and command.live:
            self._trial = turn.judged()
        else:
            self.keep(turn)

    def settle(self) -> None:
        turn = self.turn
        if self._wants_hint:
            self.turn, self._hinted = turn.hinted(), turn.draft
        elif options := self._unsurveyed:
            self.turn = turn.surveyed(options[:1])

    @property
    def _wants_hint(self) -> bool:
        return self.turn.wants_hint and self._hinted is not self.turn.draft

    @property
    def _unsurveyed(self) -> list[str]:
        turn = self.turn
        left = (option for option in turn.view.offers if option not in turn.prospects)
        return sorted(left, key=lambda option: option != turn.option)

    def parts(self, pictures: Pictures) -> Parts:
        turn = self._trial or self.turn
        draft, fault = turn.draft, turn.fault
        finished = turn.seen.finished if turn.seen else draft
        pad = turn.big_strokes if self._big else draft.big_strokes
        # The pad shows neither, and its verdict should not wait for them.
        shown = () if self._big else handles.handles_of(turn, self._pixel * _FINGER).values()
        labels = () if self._big else guides.labels(turn)
        return {
            "hand": {
                "option": turn.option,
                "line": turn.prompt,
                "tag": turn.tag,
                "tone": "bad" if fault else "good" if turn.ready else "",
                "disc": None if draft.empty else (*draft.disc[0], draft.disc[1]),
                "canUndo": turn.can_undo,
                "canRedo": turn.can_redo,
                "blank": draft.blank,
                "ink": turn.ink,
                "colour": shades(INKS.get(turn.ink, draft.kind.colour)),
                "shading": turn.shading,
                "pixel": self._pixel,
                "tool": turn.tool,
                "big": self._big,
                "padded": bool(draft.big_strokes),
                "unsettled": self._wants_hint or bool(self._unsurveyed),
                "labels": [{"text": each.text, "at": each.at} for each in labels],
                "handles": [{"icon": handle.icon, "at": handle.at} for handle in shown],
                "fault": _edges(fault.region) if fault and self._trial else "",
                **self._pictures(pictures),
            },
            # Bare lines, to show until the picture arrives and while it is dragged.
            "hand/body": _lines([*draft.outline, *(draft.path_ink if draft.kind.form == "belt" else ())]),
            "hand/path": "" if draft.kind.form == "belt" else _lines(draft.path_ink or [finished.path]),
            "hand/pad": [[[round(value, 2) for value in point] for point in stroke] for stroke in pad],
            "notes": {option: _note(turn, option) for option in turn.prospects},
        }

    def _pictures(self, pictures: Pictures) -> Parts:
        turn, unit = self.turn, self._pixel
        drawing = turn.draft, turn.picked, turn.insisted, turn.tool, round(unit, 2)
        return {
            "guides": pictures.key(
                ("guides", *drawing, turn.shading, bool(turn.prospect)),
                partial(_paint_under, turn, unit),
            ),
            "picture": pictures.key(("hand", *drawing), partial(art.paint_hand, turn=turn, unit=unit)),
        }


def _paint_under(turn: Turn, unit: float, easel: Easel) -> None:
    art.paint_room(easel, turn)
    art.paint_guides(easel, turn, unit)


def _touched(turn: Turn, command: Touch) -> Turn:
    match command:
        case AddStroke():
            return _sketched(turn, command)
        case EraseStrokes():
            erase = Turn.erase_big if command.big else Turn.erase
            erased = turn
            for start, end in itertools.pairwise((command.points[0], *command.points)):
                erased = erase(erased, start, end, command.reach)
            # One sweep is one step to undo.
            return turn.knowing(erased.prospects).keep(erased.kept)
        case PlaceDrawing():
            return (
                turn.pull(command.handle, command.at, command.pixel * _FINGER)
                if command.handle
                else turn.move_to(command.at)
            )
        case Retag():
            if command.at:
                return turn.tap(command.at, command.reach)
            labels = guides.labels(turn)
            return turn.retag_all(labels[command.label].lines) if command.label < len(labels) else turn
        case Dip():
            return turn.dip(command.ink if command.ink in INKS else "")
        case Shade():
            return (turn.surveyed([turn.option]) if turn.option else turn).shade(command.on)
        case UndoStroke():
            return turn.undo()
        case RedoStroke():
            return turn.redo()
        case Clear():
            return turn.clear()
        case Mend():
            return _with_example(turn) if turn.kept.empty else turn.mend()
    return turn


def _with_example(turn: Turn) -> Turn:
    turn = turn.surveyed([turn.option]) if turn.option else turn
    example = turn.prospect.example if turn.prospect else None
    return turn.take(example) if example else turn.say(tr("No place was found for this card. Try another."))


def _sketched(turn: Turn, command: AddStroke) -> Turn:
    stroke = rounded(pen.tidied(command.points, command.pixel))
    if command.big:
        return turn.sketch_big(stroke)
    if turn.tool == "doodle":
        return turn.doodle(stroke)
    misread = turn.line_at(stroke[0], _ON_INK * command.pixel) if command.tap else None
    return turn.sketch(stroke) if misread is None else turn.retag(misread)


def _note(turn: Turn, option: str) -> Parts:
    prospect = turn.prospects[option]
    return {"full": prospect.full, "worth": f"{prospect.worth:+}" if turn.young else ""}


def _lines(strokes: Iterable[Sequence[Sequence[float]]]) -> str:
    """As an SVG path."""
    steps = (
        " ".join(f"{point[0]:.1f},{point[1]:.1f}" for point in stroke) for stroke in strokes if len(stroke)
    )
    return "".join(f"M{step}h0" for step in steps)


def _edges(region: Geometry) -> str:
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(region, 0.1)))
    return _lines(shapely.get_coordinates(ring).tolist() for ring in rings)
