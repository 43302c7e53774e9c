"""The clock, nudges, a skipped player's news, and the moment before a roll."""

from typing import Any

from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.host.game.pace import ClockReading
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands
from cosmos_gui.present.screen import Action, Notice, Prefs, ScreenPart

_LAST_SECONDS = 10
CLOCK_CHOICES = (0, 45, 90, 180)


class ClockFace(ScreenPart, frozen=True):
    """It changes every second, so it goes beside a screen and is no part of one."""

    text: str
    about: str
    stopped: bool
    urgent: bool


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def clock_choices() -> dict[int, str]:
    return {seconds: _minutes(seconds) if seconds else tr_in("no clock", "None") for seconds in CLOCK_CHOICES}


def clock_face(reading: ClockReading | None) -> ClockFace | None:
    if reading is None:
        return None
    time = _minutes(reading.seconds)
    if reading.stopped == "paused":
        about = tr("The clock is paused at {time}.", time=time)
    elif reading.stopped:
        about = tr("The clock waits at {time} for a phone that is asleep or cut off.", time=time)
    else:
        about = tr("{time} left in this round.", time=time)
    return ClockFace(
        time, about, bool(reading.stopped), not reading.stopped and reading.seconds <= _LAST_SECONDS
    )


def pause(reading: ClockReading) -> Action:
    """The laptop's."""
    paused = reading.stopped == "paused"
    text = tr("Start the clock") if paused else tr("Pause the clock")
    return Action("clock", text, commands.PauseClockCommand(not paused), icon="play" if paused else "pause")


def nudge(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Action, ...]:
    seat = snapshot.last_to_move
    if seat is None or (prefs.at_laptop and seat not in prefs.on_phones):
        return ()
    name = snapshot.players[seat].name
    text = tr("Nudge {name}", name=name) if snapshot.can_nudge else tr("{name} was nudged", name=name)
    return (Action("nudge", text, commands.NudgeCommand(), enabled=snapshot.can_nudge),)


def notices(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Notice, ...]:
    texts = {"skipped": _skipped(snapshot), "nudged": _nudged(snapshot, prefs), "rolling": _rolling(snapshot)}
    return tuple(Notice(key, text) for key, text in texts.items() if text)


def _skipped(snapshot: Snapshot[Any]) -> str:
    if (skipped := snapshot.skipped) is None:
        return ""
    if skipped.outcome == "played":
        if skipped.by_clock:
            return tr("Time ran out, and your drawing was played.")
        return tr("The table went on without you, and played what you had in hand.")
    if skipped.outcome == "kept" and snapshot.take_back != "no":
        if skipped.by_clock:
            return tr("Time ran out before your drawing had a legal place. Take your move back to finish it.")
        return tr("You were skipped before your drawing had a legal place. Take your move back to finish it.")
    return tr("Time ran out, so you passed.") if skipped.by_clock else tr("The table went on without you.")


def _nudged(snapshot: Snapshot[Any], prefs: Prefs) -> str:
    nudged, players = snapshot.nudged, snapshot.players
    if nudged is None or nudged.seat in prefs.on_phones:
        return ""
    name = players[nudged.seat].name
    if nudged.by is None:
        return tr("A friendly nudge, {name}: the table is ready when you are.", name=name)
    return tr(
        "A friendly nudge from {sender}: ready when you are, {name}.",
        sender=players[nudged.by].name,
        name=name,
    )


def _rolling(snapshot: Snapshot[Any]) -> str:
    if not snapshot.rolling:
        return ""
    if snapshot.can_roll:
        return tr("A moment for everyone to look. Press Roll again to go on now.")
    return tr("The dice roll in a moment.")
