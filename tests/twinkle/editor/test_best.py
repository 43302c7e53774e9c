import random

import pytest
from msgspec.structs import replace

from cosmos_gui.table import rulebook
from cosmos_gui.twinkle.editor import best, search
from cosmos_gui.twinkle.engine.rules import Contest
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star
from tests.tools.skies import random_sky
from tests.twinkle.compositions import any_rules, any_sky

TWINKLE = rulebook.standard("twinkle")
BY_SHAPE = (
    "longest_line",
    "most_tips",
    "most_twinkles",
    "most_steps",
    "most_heirs",
    "steepest_drop",
    "most_colours_on_a_line",
)


def every_arrangement(dice, branches, sky=None):
    """Every parent for every die."""
    sky = sky or Sky()
    if not dice:
        yield sky
        return
    for parent, most in sky.openings(branches).items():
        if dice[0].value <= most:
            yield from every_arrangement(dice[1:], branches, sky.adding(dice[0]._replace(on=parent)))


def check(rules, played, skies):
    dice = sorted(skies[0], key=lambda die: -die.value)
    totals = {
        frozenset(sky): best.total(rules, played, [sky, *skies[1:]], 0)
        for sky in every_arrangement(dice, rules.play.branches)
    }
    found = best.best(rules, played, skies, 0)
    assert found.points == max(totals.values()) == totals[frozenset(found.sky)]


@pytest.mark.parametrize("seed", range(4))
def test_the_best_of_seven_dice_is_that_of_brute_force(seed):
    chance = random.Random(seed)
    check(TWINKLE, BY_SHAPE[:seed], [random_sky(chance), random_sky(chance)])


def any_case(chance, dice):
    rules = any_rules(chance)
    cards = {
        name: replace(
            TWINKLE.missions[name],
            best=chance.choice(["most", "least"]),
            par=chance.randint(1, 3),
            sides=chance.choice([(), (), (8, 10, 12)]),
        )
        for name in BY_SHAPE
    }
    contest = Contest(ties=chance.choice(["all", "split", "nobody"]), most_needs_one=chance.random() < 0.5)
    skies = [any_sky(chance, dice, rules.play.branches) for _ in range(chance.randint(1, 3))]
    return (
        replace(rules, missions=cards, contest=contest),
        chance.sample(BY_SHAPE, chance.randint(0, 3)),
        skies,
    )


def test_it_is_that_of_brute_force_under_any_rules():
    chance = random.Random(5)
    for case in range(140):
        check(*any_case(chance, case % 7))


def test_a_branch_gives_up_points_of_its_own_for_a_better_line_above():
    rules = replace(TWINKLE, red=replace(TWINKLE.red, table=((1, 5),)))
    dice = {"red d12": 9, "yellow d12": 7, "blue d6": 5, "blue d4": 3}
    check(rules, (), [Sky(*(Star.of(die, value, "left") for die, value in dice.items()))])


def test_dice_that_fit_no_sky_have_no_best():
    twelves = Sky(*(Star.of(die, 12, "left") for die in DICE if die.endswith("d12")))
    assert best.best(TWINKLE, (), [twelves], 0) is None


def test_a_search_can_be_abandoned():
    with pytest.raises(best.Abandoned):
        best.best(TWINKLE, (), [random_sky(random.Random(1))], 0, lambda: False)


def is_legal(sky, branches):
    lower = all(die.on not in sky.stars or die.value < sky.stars[die.on].value for die in sky)
    return lower and max(map(len, sky.branches.values())) <= branches


def test_many_dice_get_better_and_better_legal_answers_and_then_the_exact_one():
    skies = [random_sky(random.Random(3), 8)]
    *early, last = search.findings(TWINKLE, ("most_steps",), skies, 0)
    assert {*early[0].best.sky} == {*skies[0]} and len(early) > 1
    assert {finding.standing for finding in early} == {"so_far"}
    assert all(is_legal(finding.best.sky, 2) for finding in early)
    points = [finding.best.points for finding in early]
    assert points == sorted(set(points)) and points[-1] == last.best.points
    assert last.standing == "exact"


def test_a_search_that_outgrows_its_memory_keeps_the_best_found(monkeypatch):
    monkeypatch.setattr(best, "MOST_KEPT", 500)
    monkeypatch.setattr(search, "_ROUNDS", 1)
    *_, before, last = search.findings(TWINKLE, (), [random_sky(random.Random(3), 9)], 0)
    assert last == (before.best, "unproven")


def test_findings_end_once_they_are_not_wanted():
    seen = []
    for finding in search.findings(TWINKLE, (), [random_sky(random.Random(3), 12)], 0, lambda: not seen):
        seen.append(finding)
    assert [finding.standing for finding in seen] == ["so_far"]
