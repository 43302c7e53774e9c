"""All that a widget knows of the window that it is in."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from cosmos_gui.ui.input.gestures import Gestures
from cosmos_gui.ui.memory.settings import Settings


class Shell(Protocol):
    @property
    def settings(self) -> Settings: ...
    @property
    def stage(self) -> QWidget:
        """The parent of every screen."""

    @property
    def screen_now(self) -> QWidget: ...
    @property
    def unit(self) -> float:
        """Pixels to a design unit."""

    @property
    def gestures(self) -> Gestures: ...
    @property
    def warning(self) -> str:
        """Why the open game cannot be saved, if it cannot."""

    def lasting(self, milliseconds: int) -> int:
        """How long an animation may take."""

    def explain(self, text: str) -> None: ...
    def save_as(self) -> None: ...
    def back(self) -> None: ...
