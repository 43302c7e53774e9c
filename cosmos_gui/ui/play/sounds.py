"""Plays the cues of the screens that the window shows."""

from functools import partial

from cosmos_gui.present.screen import Cue
from cosmos_gui.sound.speaker import SPEAKER
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.widgets.work import scheduler


def play(settings: Settings, sound: str) -> None:
    if settings.sound and settings.volume > 0:
        SPEAKER.play(sound, min(settings.volume, 100) / 100)


class CuePlayer:
    """For one open game. What had happened before its first screen is no news."""

    def __init__(self) -> None:
        self._heard: set[Cue] | None = None

    def follow(self, settings: Settings, cues: tuple[Cue, ...]) -> None:
        if self._heard is None:
            self._heard = set(cues)
        for cue in cues:
            if cue not in self._heard:
                self._heard.add(cue)
                if cue.sound != "finale":  # That waits for the winner.
                    scheduler().later(cue.delay, partial(play, settings, cue.sound))
