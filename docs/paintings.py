"""Paints three universes and a constellation by pen events in the real studio.

`python docs/paintings.py` remakes the README's picture. Given a folder, it saves every poster style there.
"""

import math
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np
from PySide6.QtGui import QImage, QPainter

from cosmos_gui.art import export
from cosmos_gui.art.poster import STYLES, Poster
from cosmos_gui.paint.brushes import palette
from cosmos_gui.present.studio.commands import GiveName
from cosmos_gui.table.record import Setup
from cosmos_gui.ui.app.application import Application
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.play import routes
from tests.tools.painter import swept
from tests.tools.tours import SHORT, played
from tests.ui.hands import Tester


class Hand(Tester):
    def take(self, tool: str, colour: str, width: int = 1) -> None:
        self.press(f"paint:{tool}", f"colour:{list(palette().values()).index(colour)}")
        if tool != "fill":
            self.press(f"width:{width}")

    def sweep(self, *through: tuple[float, float], pressure: float = 0.8, tilt: float = 0) -> None:
        self.paint(swept(*through, pressure=pressure, tilt=tilt).tolist())

    def dab(self, *spots: tuple[float, float]) -> None:
        for spot in spots:
            self.paint([(*spot, 0.9), (spot[0] + 0.2, spot[1], 0.9)])

    def call(self, names: dict[str, tuple[float, float]]) -> None:
        for name, at in names.items():
            self.screen.do(GiveName(at, name))

    def river(self, *through: tuple[float, float], colours: tuple[str, str, str]) -> None:
        """Thin veils that wander about one line."""
        for colour, width, veils in zip(colours, (3, 2, 0), (1, 2, 3)):
            self.take("glow", colour, width)
            for veil in range(veils):
                drift = (4 * math.sin(2.1 * at + 2.6 * veil + width) for at in range(len(through)))
                wandering = ((x + by * (width < 3), y - by) for (x, y), by in zip(through, drift))
                self.sweep(*np.clip(list(wandering), 1, 119), pressure=0.08 + 0.07 * width)
        for colour, width in ((colours[2], 3), ("Starlight", 1)):
            self.take("stardust", colour, width)
            self.sweep(*through)

    def swirl(self, x: float, y: float, reach: float, colours: tuple[str, str]) -> None:
        for tool, colour, width in (
            ("glow", colours[0], 1),
            ("stardust", colours[1], 0),
            ("pencil", "Starlight", 0),
        ):
            self.take(tool, colour, width)
            for arm in (0, math.pi):
                turns = np.linspace(0, 4.6, 22)
                radii = reach * (turns / 4.6) ** 1.1
                self.sweep(
                    *zip(x + radii * np.cos(turns + arm), y + 0.6 * radii * np.sin(turns + arm)), pressure=0.5
                )
        self.take("glow", "Starlight", 0)
        self.dab((x, y))


def harbour(hand: Hand) -> None:
    hand.river(
        (30, 118), (36, 84), (52, 86), (86, 92), (88, 60), (118, 40), colours=("Indigo", "Cobalt", "Ice")
    )
    hand.river((2, 28), (30, 30), (42, 20), (48, 2), colours=("Indigo", "Magenta", "Rose"))
    hand.swirl(19, 12, 15, ("Cobalt", "Ice"))
    hand.take("glow", "Amber", 2)
    hand.sweep((54, 58), (55, 46), (68, 40), (80, 47), pressure=0.4)
    hand.take("glow", "Gold", 1)
    hand.dab((15, 104), (20, 75))
    hand.take("stardust", "Starlight", 1)
    hand.sweep((103, 14), (95, 20), (108, 6), (114, 14))
    hand.sweep((17, 43), (6, 48), (18, 35), (28, 44))
    hand.take("fill", "Amber")
    hand.dab((66, 54), (68, 15), (102, 75))
    hand.call({"Hearth": (66, 54), "The Rose": (103, 14), "Far Harbour": (47, 106), "The Pinwheel": (19, 22)})


def visitors(hand: Hand) -> None:
    hand.river((2, 66), (14, 92), (50, 94), (84, 76), (84, 56), (118, 54), colours=("Teal", "Aurora", "Mint"))
    hand.river((36, 32), (60, 30), (72, 8), (92, 2), colours=("Indigo", "Magenta", "Rose"))
    hand.swirl(92, 111, 11, ("Indigo", "Violet"))
    hand.take("glow", "Mint", 1)
    hand.dab((25, 102), (75, 90))
    hand.take("fill", "Amber")
    hand.dab((53, 66), (53, 107), (27, 7), (103, 14))
    hand.call(
        {"The Visitors": (75, 95), "Old Lantern": (53, 66), "The Long Goodbye": (3, 3), "Pip": (63, 49)}
    )


def lighthouses(hand: Hand) -> None:
    for row, colour in enumerate(("Indigo", "Magenta", "Ember")):
        hand.take("glow", colour, 3 - row)
        hand.sweep((2, 48 + 3 * row), (32, 56), (36, 94 - 4 * row), (52, 118), pressure=0.2)
    hand.river((40, 2), (52, 30), (80, 46), (86, 68), (118, 90), colours=("Cobalt", "Teal", "Ice"))
    hand.take("stardust", "Gold", 2)
    hand.sweep((2, 50), (32, 56), (36, 90), (52, 118))
    hand.take("fill", "Amber")
    hand.dab((53, 54), (70, 88))
    hand.call({"North Light": (13, 13), "The Twins": (111, 70), "Halcyon": (70, 88), "Marmalade": (53, 54)})


def swallow(hand: Hand) -> None:
    def mirrored(*lines: tuple[tuple[float, float], ...], **feel: float) -> None:
        for line in lines:
            for side in (1, -1):
                hand.sweep(*((x, y * side) for x, y in line), **feel)

    edge = ((4, 7), (4, 34), (-24, 62), (-78, 78))
    hand.take("glow", "Cobalt", 3)
    mirrored(((-6, 4), (-12, 34), (-36, 58), (-70, 74)), ((20, 0), (-40, 3), (-90, 16), (-140, 26)))
    hand.take("pencil", "Sky", 2)
    feathers = [
        ((1 - n * n * 0.42, 12 + n * 5.6), (-20 - n * 3, 14 + n * 6), (-34 - n * 4.2, 14 + n * 6.4))
        for n in range(10)
    ]
    mirrored(*feathers, tilt=0.6, pressure=0.7)
    hand.take("pen", "Gold", 2)
    head = ((38, 0), (26, 2), (20, 11), (4, 8))
    tail = ((-30, 10), (-54, 8), (-92, 28), (-146, 30)), ((-66, 0), (-84, 8), (-112, 22), (-146, 30))
    mirrored(head, edge, ((-30, 10), (-42, 34), (-56, 60), (-78, 78)), *tail, pressure=0.6)
    hand.take("pen", "Gold", 0)
    mirrored(*feathers, ((-46, 3), (-84, 17), (-128, 27)))
    hand.take("stardust", "Gold", 2)
    mirrored(((-70, 74), (-110, 72), (-150, 58)), ((-120, 26), (-150, 30), (-172, 22)))
    hand.take("glow", "Ember", 2)
    hand.dab((8, 0))
    hand.call({"The Eye": (16, 0), "The Heart": (-16, 0), "Wishbone": (-46, -1)})


PAINTINGS = {
    "Far Harbour": ("universe", 21, harbour),
    "The Visitors": ("universe", 8, visitors),
    "The Lighthouses": ("universe", 40, lighthouses),
    "The Swallow": ("twinkle", 8, swallow),
}
SHOWN = (("Far Harbour", "art"), ("The Swallow", "chart"), ("The Visitors", "art"))


def main() -> None:
    pages: dict[tuple[str, str, bool], QImage] = {}
    with tempfile.TemporaryDirectory() as home:
        os.environ["COSMOS_HOME"] = home
        app, hand = Application(["cosmos"]), Hand(Window())
        hand.window.resize(1600, 900)
        hand.window.show()
        for title, (game, deal, paint) in PAINTINGS.items():
            table = played(game, SHORT[:3], 99, Setup(deal))
            table.restyle(0, title=title)
            hand.window.play(table)
            hand.window.visit(routes.ColourIn(0))
            hand.painting()
            paint(hand)
            hand.press("leave studio")
            for look in ((style, saving) for style in STYLES for saving in (False, True)):
                pages[title, *look] = export.image(Poster.of(table, 0, look[1], look[0]).paint, "a4", 72)
        app.quit()
    for folder in map(Path, sys.argv[1:]):
        for (title, style, saving), page in pages.items():
            page.save(str(folder / f"{title} {style}{' ink-saving' * saving}.png"))
    row = [pages[*shown, False] for shown in SHOWN]
    whole = QImage((row[0].width() + 12) * len(row) - 12, row[0].height(), QImage.Format.Format_RGB32)
    whole.fill("white")
    with QPainter(whole) as painter:
        for place, page in enumerate(row):
            painter.drawImage(place * (page.width() + 12), 0, page)
    whole.save(str(Path(__file__).parent / "images" / "paintings.jpg"), quality=88)


if __name__ == "__main__":
    main()
