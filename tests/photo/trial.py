"""How often simulated photos are read, and how well. Run: python -m tests.photo.trial [COUNT]"""

import random
import sys

from cosmos_gui.art import export
from cosmos_gui.photo import scan
from cosmos_gui.table import rulebook
from tests.photo import camera, sheets


def main(count):
    export.start_without_display()
    rules, errors, pencil, stray = rulebook.standard("universe"), [], [], []
    for number in range(count):
        chance = random.Random(number)
        covered = chance.sample(range(4), number % 2)
        page = sheets.drawn(rules, chance.choice(["#555555", "#999999", "#c8c8c8"]), covered)[0]
        shot = {
            "tilt": chance.choice([30, chance.uniform(0, 30)]),
            "towards": chance.uniform(0, 360),
            "turn": chance.uniform(0, 360),
            "shadow": chance.choice([0, 0.4, 0.6]),
            "softness": chance.choice([0.004, 0.03]),
            "light": chance.choice([(1, 1, 1), camera.LAMP]),
            "blur": chance.uniform(0.5, 1.5),
            "noise": chance.uniform(1, 5),
        }
        try:
            square = scan.scan(camera.saved(camera.shoot(page, **shot)))
        except scan.NoSheet as error:
            print(number, covered, shot, error)
            continue
        errors.append(sheets.worst_dot(square, rules.sheet.size))
        pencil.append((sheets.around(square, sheets.PENCIL_RING).min(axis=1) < 215).mean())
        stray.append(sheets.stray_ink(square))
        if errors[-1] > 0.5 or pencil[-1] < 0.9 or stray[-1] > 0.005:
            print(number, covered, shot, f"{errors[-1]:.2f} mm, {pencil[-1]:.0%}, {stray[-1]:.2%}")
    print(f"{len(errors)} of {count} read. The worst point is {max(errors):.2f} mm from its place.")
    print(
        f"{sum(share >= 0.9 for share in pencil)} keep 90% of the pencil line. The worst: {min(pencil):.0%}."
    )
    print(f"At most {max(stray):.2%} of the bare paper is marked.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
