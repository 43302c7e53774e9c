"""Adding and removing paint, one stroke or name at a time."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core import painting as limits
from cosmos_gui.core.game import Refused
from cosmos_gui.core.painting import GivenName, PaintStroke, PlayerPaint
from cosmos_gui.core.words import tr


class PaintChange(Struct, frozen=True, omit_defaults=True):
    """Making a change twice is the same as making it once."""

    strokes: tuple[PaintStroke, ...] = ()
    names: tuple[GivenName, ...] = ()  # Each takes the place of any other name of the same thing.
    remove: tuple[str, ...] = ()  # The ids of strokes and names.


def changed(paint: PlayerPaint, change: PaintChange, round: int = 0) -> PlayerPaint:
    """Raises `Refused`, and changes nothing, if the sheet cannot hold it all."""
    _check(change)
    gone = set(change.remove)
    strokes = {stroke.id: stroke for stroke in paint.strokes if stroke.id not in gone}
    top = max((stroke.order for stroke in (*paint.strokes[-1:], *change.strokes)), default=0)
    for stroke in change.strokes:
        if stroke.id not in strokes:
            top += not stroke.order
            strokes[stroke.id] = replace(stroke, order=stroke.order or top, round=round)
    names = [name for name in paint.names if name.id not in gone]
    for new in change.names:
        if not any(replace(new, round=old.round) == old for old in names):
            names = [old for old in names if old.id != new.id and not (new.on and old.on == new.on)]
            names.append(replace(new, round=round))
    result = PlayerPaint(tuple(sorted(strokes.values(), key=lambda stroke: stroke.order)), tuple(names))
    check_limits(result)
    _check(PaintChange(result.strokes[-1:]))
    return result


def _check(change: PaintChange) -> None:
    if any(len(name.name) > limits.LONGEST_NAME for name in change.names):
        raise Refused("too_large", tr("A name has {most} letters at most.", most=limits.LONGEST_NAME))
    try:
        msgspec.json.decode(msgspec.json.encode(change), type=PaintChange)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refused("not_available", tr("That paint holds a value that a saved game cannot.")) from error


def check_limits(paint: PlayerPaint) -> None:
    if len(paint.strokes) > limits.MOST_STROKES or paint.size > limits.MOST_PAINT_POINTS:
        message = tr(
            "A sheet holds {strokes} painted strokes, or {points} points. Erase some paint to go on.",
            strokes=f"{limits.MOST_STROKES:,}",
            points=f"{limits.MOST_PAINT_POINTS:,}",
        )
    elif any(stroke.size > limits.MOST_STROKE_POINTS for stroke in paint.strokes):
        message = tr("A painted stroke has {most} points at most.", most=f"{limits.MOST_STROKE_POINTS:,}")
    elif len(paint.names) > limits.MOST_NAMES:
        message = tr("A sheet holds {most} names. Remove one to give another.", most=limits.MOST_NAMES)
    else:
        return
    raise Refused("too_large", message)


def between(before: PlayerPaint, after: PlayerPaint) -> PaintChange:
    """The change that makes one painting into another. From after to before, it is the undo."""
    had, kept = {stroke.id for stroke in before.strokes}, _ids(after)
    return PaintChange(
        tuple(stroke for stroke in after.strokes if stroke.id not in had),
        tuple(name for name in after.names if name not in before.names),
        tuple(sorted(_ids(before) - kept)),
    )


def _ids(paint: PlayerPaint) -> set[str]:
    return {stroke.id for stroke in paint.strokes} | {name.id for name in paint.names}


def until(paint: PlayerPaint, round: int) -> PlayerPaint:
    """Without what was added after a round."""
    earlier = PlayerPaint(
        tuple(stroke for stroke in paint.strokes if stroke.round <= round),
        tuple(name for name in paint.names if name.round <= round),
    )
    return paint if earlier == paint else earlier
