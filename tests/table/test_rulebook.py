import hashlib
import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.storage import rules_file
from cosmos_gui.storage.files import MEGABYTE, BadFile
from cosmos_gui.storage.folders import resource
from cosmos_gui.table import rulebook
from cosmos_gui.table.house_file import HouseFile
from cosmos_gui.twinkle.engine.missions import leaders
from cosmos_gui.universe.engine.game import dealt
from tests.tools.mutations import mutated
from tests.tools.play import bot_game, drawn, house_rules, sky, universe

FIXTURE = Path(__file__).parents[1] / "fixtures" / "house.yaml"
GUIDE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
GAMES = ["universe", "twinkle"]


def example(tmp_path, holding):
    (text,) = [block for block in re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL) if holding in block]
    return house_rules(tmp_path, text)


def test_the_guides_new_objective_is_dealt_and_scored(tmp_path):
    rules = example(tmp_path, "deep_field")
    assert any("deep_field" in dealt(rules, 4, number).objectives for number in range(20))
    state = drawn(universe(1, ["deep_field"], rules), "nebula", (20, 18))
    assert state.score(0).points["objectives"] == 0
    assert drawn(state, "spiral_galaxy", (52, 52)).score(0).points["objectives"] == 7


def test_the_guides_new_object_is_rolled_drawn_and_scored(tmp_path):
    state = drawn(
        drawn(universe(rules=example(tmp_path, "quasar")), "quasar", (20, 20)), "black_hole", (45, 20)
    )
    assert state.score(0).points["quasars"] == 5


def test_the_guides_new_mission_is_won(tmp_path):
    rules = example(tmp_path, "red_giant")
    skies = [sky("red d6 5 left, blue d12 12 left"), sky("red d4 3 left, red d8 3 left")]
    assert leaders(rules.missions["red_giant"], skies, rules.contest) == [1]


def test_the_guides_first_example_changes_only_what_it_lists(tmp_path):
    rules, standard = example(tmp_path, "Kitchen table"), rulebook.standard("universe")
    assert (rules.objects["star"].scoring.points, rules.objects["star"].source) == (3, "custom")
    assert (rules.objects["pulsar"], rules.dice) == (standard.objects["pulsar"], standard.dice)


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_names_every_key(game):
    def keys(value, ids=False):
        for key, item in value.items() if isinstance(value, dict) else ():
            yield from [] if ids else [key]
            yield from keys(
                item, key in ("objects", "objectives", "missions", "ranks", "pictures") or "rival" in key
            )

    assert [key for key in keys(rules_file.plain(rulebook.standard(game))) if f"`{key}`" not in GUIDE] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_standard_rule_has_a_source(game):
    assert '"custom"' not in json.dumps(rules_file.plain(rulebook.standard(game)))


@pytest.mark.parametrize(
    ("game", "digest"), [("universe", "59d58284bef1cd76"), ("twinkle", "4faba70f2ac72c98")]
)
def test_the_rules_of_format_1_never_change(game, digest):
    content = json.loads(resource("rules", "format-1", f"{game}.json").read_bytes())
    assert hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16] == digest


def test_a_rules_file_of_the_first_release_keeps_its_meaning():
    rules = rulebook.load(FIXTURE)
    assert (rules.name, rules.length.rounds, rules.objects["pulsar"].span) == ("Sunday rules", 20, 18.5)
    assert (rules.objects["spiral_galaxy"].scoring.points, rules.dice.red[0]) == (6, "nebula")
    assert rules.objectives["twins"].count == 2 and "dark_sky" not in rules.deck("sometimes")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rules_file_reads_the_same_from_notepad_in_any_case(tmp_path, encoding):
    text = (
        FIXTURE.read_text()
        .replace("nebula", "Nebula ")
        .replace("rounds:", "ROUNDS :")
        .replace("never", "NEVER")
    )
    (tmp_path / "règles 星.yaml").write_bytes(text.replace("\n", "  \r\n").encode(encoding))
    assert rulebook.load(tmp_path / "règles 星.yaml") == rulebook.load(FIXTURE)


def test_an_accented_id_is_one_id_however_it_is_composed(tmp_path):
    with pytest.raises(BadFile, match="given twice"):
        house_rules(tmp_path, "game: twinkle\nsolo: {ranks: {\u00e9toile: 1, e\u0301toile: 2}}")


def test_yamls_guesses_are_not_taken(tmp_path):
    rules = house_rules(tmp_path, "game: twinkle\nname: no\nred: {points: 010}\noptions: {catch_up: No}")
    assert (rules.name, rules.red.paid(1), rules.options.catch_up) == ("no", 10, False)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
MISTAKES = {
    "misspelt key": ("sheet:\n  sise: 140", "line 3: sheet.sise: unknown key. Did you mean 'size'"),
    "misspelt id": ("objects:\n  nebulla: {span: 30}", "line 3: .*Did you mean 'nebula'"),
    "misspelt value": (
        "objectives:\n  dark_sky:\n    of: [blackhole]",
        "line 4: .*Did you mean 'black_hole'",
    ),
    "misspelt choice": ("objects: {star: {scoring: {kind: eech}}}", "Did you mean 'each'"),
    "twice": ("sheet:\n  pen: 1\n  Pen: 1", "line 4: 'pen' is given twice, first on line 3"),
    "comma": ("sheet:\n  pen: 1,5", "line 3: sheet.pen: .*with a point"),
    "comma in braces": ("sheet: {pen: 1,5}", "line 2: .*with a point"),
    "tab": ("sheet:\n\tpen: 1", "line 3: .*tab"),
    "no-break space": ("name:\u00a0Ours\nsheet: {pen: 1}", "line 2: .*no-break space"),
    "fence": ("```", "line 2: take out"),
    "no value": ("objects:\n  star:\n    colour: #ffffff", "line 4: .*needs quotes"),
    "no for a number": ("length: {rounds: no}", "length.rounds: 'no' is not a number"),
    "nan": ("sheet: {size: .nan}", "not a number"),
    "infinite": ("sheet: {size: 1e999}", "impossible"),
    "negative": ("play: {vote_points: -1}", "from 0 to 999"),
    "fraction": ("length: {rounds: 2.5}", "not a whole number"),
    "five faces": ("dice: {red: [comet, comet, comet, comet, comet]}", "needs 6 entries"),
    "planet on red": ("dice: {red: [gas_giant, comet, comet, comet, comet, comet]}", "green die"),
    "too big to fit": ("objects: {nebula: {span: 150}}", "never fit"),
    "out of reach": ("objectives: {lighthouses: {count: 5}}", "more than 4"),
    "wrong form": ("objects: {star: {scoring: {kind: orbit, by_orbit: [1]}}}", "form: planet"),
    "a list for a table": ("sheet: [1]", "line 2: sheet: expected"),
    "two documents": ("---\ngame: twinkle", "one document"),
    "python": ("sheet: {size: !!python/object/apply:os.getpid []}", "expected a single value"),
    "alias bomb": (BOMB, "limit of 100,000 values"),
    "alias loop": ("sheet: &a {size: *a}", "alias"),
    "long alias bomb": (f"a: &a {'0' * 400_000}\nb: [{'*a, ' * 90_000}]", "limit of 100,000 values"),
    "long number": (f"sheet:\n  size: {'1' * 900_000}x", "not a number"),
    "too deep": ("sheet: " + "[" * 9000, "50 levels"),
    "too large": ("#" * MEGABYTE, "limit of 1 MB"),
}


@pytest.mark.parametrize("case", MISTAKES)
def test_a_mistake_is_named_with_its_line_and_key(tmp_path, case):
    text, message = MISTAKES[case]
    with pytest.raises(BadFile, match=message):
        house_rules(tmp_path, f"game: universe\n{text}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("play: {rounds: 8}", "run out of dice"),
        ("black: {sums: [1, 7]}", "one entry for each"),
        ("black: {sums: [1, 13, 7, 19]}", "higher than"),
        ("missions: {most_d4s: {sides: [5]}}", "4, 6, 8, 10 or 12"),
    ],
)
def test_impossible_twinkle_rules_are_refused(tmp_path, text, message):
    with pytest.raises(BadFile, match=f"line 2: .*{message}"):
        house_rules(tmp_path, f"game: twinkle\n{text}")


def test_a_saved_set_lists_only_its_changes_and_is_found_again():
    rules = replace(rulebook.load(FIXTURE), name="no/010: 星")
    HouseFile.create(rules)
    (rulebook.folder() / "broken.yml").write_text("game: [")
    found = rulebook.house_sets()
    assert found.pop(rulebook.path_for(rules)) == rules
    assert [type(problem) for problem in found.values()] == [BadFile]
    assert "rocky_planet" not in rulebook.path_for(rules).read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=settings().max_examples * 2)
@given(chance=st.randoms(use_true_random=True))
def test_any_change_to_a_rules_file_is_refused_cleanly_or_can_be_played(tmp_path, game, chance):
    content = rules_file.plain(rulebook.standard(game))
    key = chance.choice([key for key in content if key != "pictures"])
    text = yaml.safe_dump({"game": game, key: mutated(content[key], chance)})
    at = chance.randrange(len(text) * 3)
    try:
        rules = house_rules(
            tmp_path, text[:at] + chance.choice("\t:-[{&*'#\n\0") * (at < len(text)) + text[at:]
        )
    except BadFile as error:
        assert re.match(r"line \d+: ", str(error))
    else:
        options = {"rounds": 2} if game == "universe" else {}
        assert bot_game(game, ["medium"], rules=rules, **options).state.over
