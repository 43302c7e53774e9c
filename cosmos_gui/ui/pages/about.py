"""The version, and the licences of what Cosmos is built on."""

import importlib.metadata
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cosmos_gui import __version__
from cosmos_gui.art.easel import CENTRE, Easel, font, square
from cosmos_gui.art.icons import emblem
from cosmos_gui.core.words import tr
from cosmos_gui.storage.folders import resource
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets.layout import centred, columns, rows

_LIBRARIES = (
    "pillow",
    "PySide6_Essentials",
    "shapely",
    "numpy",
    "PyYAML",
    "msgspec",
    "platformdirs",
    "filelock",
    "tqdm",
    "starlette",
    "uvicorn",
    "zxing-cpp",
    "ifaddr",
    "miniaudio",
    "cffi",
)


class Licence(QPlainTextEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName(tr("Licence"))


def _licences() -> dict[str, str]:
    """An installer bundles them as files. Otherwise each installed library carries its own."""
    files = sorted(resource("assets", "licences").glob("*.txt"))
    texts = {path.stem: path.read_text("utf-8", "replace") for path in files}
    for name in () if files else _LIBRARIES:
        library = importlib.metadata.distribution(name)
        terms = library.metadata.get_all("License-Expression") or library.metadata.get_all("License") or []
        own = [
            file for file in library.files or () if ".dist-info" in str(file) and "licen" in str(file).lower()
        ]
        texts[name] = "\n\n".join(
            [f"{name} {library.version}", *terms, *(file.read_text("utf-8") for file in own)]
        )
    return texts | {"Quicksand": resource("assets", "fonts", "Quicksand-licence.txt").read_text("utf-8")}


class AboutPage(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._texts = _licences()
        self._shown = next(iter(self._texts))

    def _choose(self, name: str) -> None:
        self._shown = name
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("About Cosmos"))
        left, right = columns(centred(body, 1160, 600), 380, 0, gap=30)
        picture, title, words = rows(left, 200, 50, 0)

        def painting(easel: Easel, box: QRectF) -> None:
            easel.drawImage(square(box.center(), box.height()), emblem(512))

        self.picture("emblem", picture, painting, look=())
        self.text("version", title, f"Cosmos {__version__}", 30, align=CENTRE, bold=True)
        text = tr(
            "An unofficial companion for Dice with the Universe and Twinkle, with its own art. It is not "
            "made or endorsed by their publishers. It uses Qt (LGPL 3) and GEOS (LGPL 2.1), both "
            "dynamically linked, and the other free software listed here."
        )
        self.text("words", rows(words, 200, 0)[0], text, 17, "muted", CENTRE)
        choice, page = rows(right, 46, 0)
        self.menu(
            "library", choice, self._shown, [(name, partial(self._choose, name)) for name in self._texts]
        )
        viewer = self.part("licence", page, Licence)
        viewer.setFont(font(round(14 * self.shell.unit * self.shell.settings.text_scale)))
        viewer.setPlainText(self._texts[self._shown])
