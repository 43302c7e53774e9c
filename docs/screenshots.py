"""Photographs the real app.

`python docs/screenshots.py` remakes the manual's pictures.
`python docs/screenshots.py FOLDER [--theme paper] [--text-size 140] [--language de]` saves every screen for
review, and in texts.txt all that they say.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from cosmos_gui.ui.app.application import Application
from cosmos_gui.ui.app.robot import Robot
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings
from tests.languages.painted import painted_texts
from tests.tools import tours

MANUAL = ("universe-turn", "universe-reveal", "results", "studio", "twinkle-turn", "score-pad", "poster")
MANUAL += ("house-rules", "library")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--theme", default="night", choices=("night", "paper"))
    parser.add_argument("--text-size", type=int, default=100)
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar="PIXELS")
    arguments = parser.parse_args()
    folder, said = arguments.folder or Path(__file__).parent / "images", []
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, painted_texts() as texts:
        os.environ["COSMOS_HOME"] = home
        app, window = Application(["cosmos"]), Window(None, [arguments.language])
        window.choose(Settings.theme_name, arguments.theme)
        window.choose(Settings.text_size, arguments.text_size)
        window.resize(*arguments.size)
        window.move(0, 0)
        window.show()
        for tour in tours.TOURS:
            for name in tour(robot := Robot(window)) if arguments.folder or tour is not tours.crowds else ():
                if arguments.folder or name in MANUAL:
                    robot.rest(2.5 if name.endswith(("reveal", "turn", "library")) else 0.8)
                    window.grab().save(str(folder / f"{name}.png"))
                    new = (text + "  <- CUT SHORT" * cut for text, cut in list(texts.items()))
                    said += [f"# {name}", *(text for text in new if text not in said)]
        app.quit()
    if arguments.folder:
        (folder / "texts.txt").write_text("\n".join(said), "utf-8")


if __name__ == "__main__":
    main()
