import itertools

import pytest
from PySide6.QtGui import QColor

from cosmos_gui.art.dice import COLOURS, _symbol
from cosmos_gui.art.easel import fitted
from cosmos_gui.art.theme import NIGHT, PAPER


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", [NIGHT, PAPER])
def test_text_has_a_contrast_of_four_and_a_half(theme):
    inks = (theme.text, theme.muted, theme.accent, theme.good, theme.bad)
    pairs = [
        *itertools.product(inks, (theme.table, theme.panel, theme.raised, theme.sheet)),
        (theme.on_accent, theme.accent),
    ]
    assert min(contrast(*pair) for pair in [*pairs, *COLOURS.values()]) >= 4.5


def test_every_colour_of_die_has_a_symbol_of_its_own():
    assert all(_symbol(a) != _symbol(b) for a, b in itertools.combinations(COLOURS, 2))


def test_text_shrinks_before_it_is_cut(qapp):
    name = "A rather long name"
    text, size = fitted(name, 130, 30, 20, False, False)
    assert text == name and size < 20
    assert fitted(name, 40, 30, 20, False, False)[0].endswith("…")
