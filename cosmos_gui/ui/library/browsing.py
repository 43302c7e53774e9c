"""A page that shows saved games."""

from PySide6.QtGui import QHideEvent, QShowEvent

from cosmos_gui.ui.library.catalogue import Catalogue
from cosmos_gui.ui.play.frame import Frame, Page


class Browsing(Page):
    """The window's catalogue works only while such a page is on show."""

    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        catalogue = shell.stage.findChild(Catalogue)
        assert catalogue
        self.catalogue = catalogue
        catalogue.changed.connect(self._changed)

    def _changed(self) -> None:
        if self.isVisible():
            self.follow()

    def follow(self) -> None:
        """The files, or what is known of them, have changed."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.catalogue.wake()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.catalogue.sleep()
