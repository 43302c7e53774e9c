"""Notes every text that is painted, on any thread."""

import contextlib
from unittest import mock

from cosmos_gui.art import easel


@contextlib.contextmanager
def painted_texts():
    """Gives a dict of them, with whether each was cut short."""
    texts, fitted, draw = {}, easel.fitted, easel.Easel.drawText

    def fitting(text, *room):
        shown, size = fitted(text, *room)
        texts[text] = texts.get(text, False) or shown != text
        return shown, size

    def drawing(self, *arguments):
        if len(arguments) == 2:  # The kit breaks its own lines.
            texts.setdefault(arguments[1], False)
        return draw(self, *arguments)

    with mock.patch.object(easel, "fitted", fitting), mock.patch.object(easel.Easel, "drawText", drawing):
        yield texts
