"""Letters that no font has."""

import unicodedata

from PySide6.QtGui import QTextLayout

from cosmos_gui.art.easel import font


def missing_letters(text: str) -> str:
    """Each once, in order."""

    def missing(letter: str) -> bool:
        layout = QTextLayout(letter, font(16))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return any(0 in run.glyphIndexes() for run in layout.glyphRuns())

    visible = (c for c in dict.fromkeys(text) if not c.isascii() and unicodedata.category(c)[0] not in "CZ")
    return "".join(filter(missing, visible))
