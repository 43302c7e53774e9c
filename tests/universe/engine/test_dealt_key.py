import json

import pytest
from msgspec.structs import replace

from cosmos_gui.cli import main
from cosmos_gui.cli.report import report
from cosmos_gui.table import record, rulebook
from cosmos_gui.universe.definition import UNIVERSE
from cosmos_gui.universe.engine.game import dealt
from tests.tools.play import house_rules, table

RULES, SECOND = rulebook.standard("universe"), rulebook.edition("universe", 2)


def test_a_key_has_the_comet_the_belt_and_four_of_nine_others():
    keys = [RULES.with_key(number) for number in range(200)]
    for key in keys:
        assert key.dice.blue == key.dice.red and key.dice.blue[:2] == ("comet", "asteroid_belt")
        assert len(set(key.dice.blue)) == 6 and key.objects == RULES.objects
        assert key.undealt() == RULES and rulebook.is_edition(key) and not list(key.problems())
    assert len({face for key in keys for face in key.dice.blue}) == 11
    assert len({key.dice.blue for key in keys}) > 80
    assert keys[3].with_key(4) == keys[4]


@pytest.mark.parametrize("players", range(1, 7))
def test_only_objectives_that_suit_the_key_and_the_table_are_dealt(players):
    for number in range(40):
        rules = RULES.with_key(number)
        names = dealt(rules, players, number, extra=4).objectives
        assert len(set(names)) == players + 6
        for card in (rules.objectives[name] for name in names):
            named = {name for condition in card.conditions for name in condition.of} & set(rules.objects)
            assert named <= set(rules.in_play) and card.suits(players)


def test_the_familiar_key_and_older_editions_keep_their_dice():
    assert table("universe", key="familiar").rules == RULES and RULES.dice == SECOND.dice
    assert table("universe", rules=SECOND, key="dealt").rules == SECOND
    assert SECOND.pictures == rulebook.edition("universe", 1).pictures


@pytest.mark.parametrize("key", ["familiar", "dealt"])
def test_a_rematch_has_the_same_sort_of_key(key):
    first = table("universe", key=key, extra=1)
    options = UNIVERSE.same_options(first.state)
    assert (options.key, options.extra) == (key, 1)
    assert (UNIVERSE.rules_for(first.rules, 8, options).dice == first.rules.dice) is (key == "familiar")


def test_a_save_shows_the_faces_in_play_and_replay_keeps_every_line(tmp_path):
    game = table("universe", key="dealt")
    (tmp_path / "game.cosmos").write_bytes(record.encode(game.record))
    saved = json.loads((tmp_path / "game.cosmos").read_text(encoding="utf-8"))
    assert saved["format"] == 3 and saved["rules"]["dice"]["blue"] == list(game.rules.dice.blue)
    assert list(saved["rules"]["objects"]) == list(RULES.objects)
    assert record.read(tmp_path / "game.cosmos").rules == game.rules
    assert set(SECOND.categories) - set(game.rules.categories)
    assert len(game.rules.categories) == len(SECOND.categories)
    assert set(SECOND.categories) <= set(report(tmp_path / "game.cosmos")["players"][0]["points"])


@pytest.mark.parametrize("words", [[], ["--key", "Familiar"]])
def test_simulate_deals_a_key_unless_told_not_to_and_keeps_every_line(capsys, tmp_path, words):
    command = ["simulate", "universe", "--bots", "easy", "--games", "1", "--json", "--save", str(tmp_path)]
    assert main(command + words) == 0
    figures = json.loads(capsys.readouterr().out)
    assert set(SECOND.categories) <= set(figures["points"]) and set(SECOND.objects) <= set(figures["taken"])
    assert record.read(next(tmp_path.glob("*.cosmos"))).rules.key.dealt is (not words)


def test_an_object_that_was_never_offered_misses_no_target(capsys):
    assert main(["simulate", "universe", "--bots", "hard,hard,hard,hard", "--games", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    judged = {t["label"].removeprefix("taken when offered: ") for t in figures["targets"]}
    unseen = {name for name, row in figures["taken"].items() if not row["offered"]}
    assert len(unseen) >= 5 and set(figures["taken"]) - judged == unseen


def test_dice_of_ones_own_are_never_dealt_over(tmp_path):
    text = "game: universe\nedition: 3\ndice: {red: [comet, comet, nebula, nebula, wormhole, wormhole]}"
    rules = house_rules(tmp_path, text)
    assert table("universe", rules=rules, key="dealt").rules == rules


def test_an_object_that_is_added_to_the_pool_is_dealt_and_counts_for_expanse(tmp_path):
    rules = house_rules(
        tmp_path,
        "game: universe\nedition: 3\nkey: {pool: [nebula, pulsar, quasar]}\n"
        "objects:\n  quasar: {name: Quasar,"
        " plural: Quasars, picture: rays, span: 18, category: quasars, scoring: {kind: each, points: 3}}",
    )
    key = next(key for key in map(rules.with_key, range(20)) if "quasar" in key.in_play)
    assert {"black_hole", "spiral_galaxy"} < set(key.dice.blue)
    assert "quasar" in key.counted_by(key.objectives["expanse"])


def test_no_pulsars_is_warned_of_and_deals_nothing_that_needs_one(shared, capsys):
    path = shared / "inputs" / "no-pulsars.yaml"
    assert main(["rules", "check", str(path)]) == 0
    said = capsys.readouterr().out
    assert (
        said.count("warning") == 2
        and "Lighthouses" in said
        and "Full Catalogue" in said
        and "sound" not in said
    )
    names = {name for number in range(40) for name in dealt(rulebook.load(path), 6, number).objectives}
    assert set(SECOND.objectives) - names == {"lighthouses", "full_catalogue"}


def test_a_fixed_objective_that_cannot_be_met_makes_way_for_another():
    card = replace(RULES.objectives["expanse"], of=("wormhole",))
    game = table("universe", rules=replace(RULES, objectives=RULES.objectives | {"expanse": card}))
    assert len(game.state.face_up) == 4 and "expanse" not in game.state.face_up


def test_the_standard_rules_have_nothing_to_warn_of():
    assert [*UNIVERSE.cautions(RULES), *UNIVERSE.flaws(RULES)] == []
