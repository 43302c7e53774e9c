"""The editor's exact search, against brute force."""

import random
import statistics
import time


def milliseconds(action, runs):
    times = []
    for run in range(runs):
        started = time.process_time()
        action(run)
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times)


def measure(folder):
    from cosmos_gui.table import rulebook
    from cosmos_gui.twinkle.editor import best
    from tests.tools.skies import random_sky
    from tests.twinkle.editor.test_best import BY_SHAPE, every_arrangement

    rules, chance = rulebook.standard("twinkle"), random.Random(1)
    skies = [random_sky(chance) for _ in range(5)]

    def brute_force(run):
        dice = sorted(skies[run], key=lambda die: -die.value)
        max(best.total(rules, BY_SHAPE, [sky], 0) for sky in every_arrangement(dice, rules.play.branches))

    ours = milliseconds(lambda run: best.best(rules, BY_SHAPE, [skies[run]], 0), len(skies))
    yield (
        "best arrangement of 7 dice, against brute force (ms of CPU)",
        milliseconds(brute_force, len(skies)),
        ours,
        0.2,
    )
