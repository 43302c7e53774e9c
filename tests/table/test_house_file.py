import random

import pytest

from cosmos_gui.storage import changes, rules_file, yaml_edit
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import rulebook
from cosmos_gui.table.house_file import Clash, HouseFile
from tests.twinkle.compositions import any_rules

TEXT = """\
# Agreed on Sunday.
game: universe
name: Sunday   # not "Saturday # 2"
Length: {ROUNDS: 020}

objects:
    # Stars were dull.
    star:
        scoring: {points: 3}  # was 1
        colour: "#ffeeaa"
objectives:
    deep_field: &field {name: Deep Field, goal: total, of: [nebula], count: 2, points: 7}
    twin_field: *field
    deeper_field:
        <<: *field
        count: 3  # the same, but harder
# The end.
"""


def changed(rules, **values):
    edits = {tuple(key.split("__")): value for key, value in values.items()}
    return rules_file.restore(changes.applied(rules_file.plain(rules), edits), type(rules))


@pytest.fixture
def file(tmp_path):
    (tmp_path / "ours.yaml").write_text(TEXT)
    return HouseFile.open(tmp_path / "ours.yaml")


def test_a_save_changes_only_the_lines_that_it_must(file):
    file.save(changed(file.rules, objects__star__scoring__points=4, length__rounds=21))
    assert file.path.read_text() == TEXT.replace("points: 3}", "points: 4}").replace("020", "21")


@pytest.mark.parametrize("card", ["deep_field", "twin_field", "deeper_field"])
@pytest.mark.parametrize("edit", ["points", "delete"])
def test_a_card_that_shares_an_anchor_changes_alone_and_no_comment_goes(file, card, edit):
    values = {f"objectives__{card}__points": 9} if edit == "points" else {f"objectives__{card}": None}
    wanted = changed(file.rules, **values)
    file.save(wanted)
    assert rulebook.load(file.path) == wanted
    assert sorted(yaml_edit.comments(file.path.read_text())) == sorted(yaml_edit.comments(TEXT))
    assert file.path.read_text().startswith(TEXT.partition("objectives:")[0])


def test_a_change_made_outside_is_kept_beside_ours(file):
    file.path.write_text(TEXT.replace("3  # the same, but harder", "4  # harder still"))
    saved = file.save(changed(file.rules, length__rounds=12))
    assert saved.rules == rulebook.load(file.path)
    assert (saved.rules.length.rounds, saved.rules.objectives["deeper_field"].count) == (12, 4)
    assert "# harder still" in file.path.read_text()


@pytest.mark.parametrize(("side", "rounds"), [("mine", 12), ("theirs", 15)])
def test_a_clash_writes_nothing_until_a_side_is_chosen(file, side, rounds):
    file.path.write_text(outside := TEXT.replace("020", "15"))
    wanted = changed(file.rules, length__rounds=12, name="Monday")
    with pytest.raises(Clash) as clash:
        file.save(wanted)
    assert (clash.value.places, file.path.read_text()) == ([("length", "rounds")], outside)
    saved = file.save(wanted, side).rules
    assert (saved.length.rounds, saved.name) == (rounds, "Monday")


def test_a_file_broken_outside_is_left_alone_and_a_copy_has_its_comments(file):
    file.path.write_text("game: [")
    wanted = changed(file.rules, length__rounds=12)
    with pytest.raises(BadFile):
        file.save(wanted)
    copy = HouseFile.create(wanted, file)
    assert (file.path.read_text(), rulebook.load(copy.path)) == ("game: [", wanted)
    assert "# Stars were dull." in copy.text


def test_a_file_deleted_outside_comes_back_whole(file):
    file.path.unlink()
    file.save(file.rules)
    assert file.path.read_text() == TEXT


def test_notepads_line_ends_stay(file):
    file.path.write_bytes(TEXT.replace("\n", "\r\n").encode("utf-16"))
    file.save(changed(file.rules, name="no: 星"))
    assert file.path.read_bytes().count(b"\r\n") == TEXT.count("\n")
    assert rulebook.load(file.path).name == "no: 星"


def test_a_shorthand_gives_way_to_the_table_that_replaces_it(tmp_path):
    (path := tmp_path / "old.yaml").write_text("game: twinkle\nred: {points: 2}  # ours\nblue: {pair: 5}\n")
    file = HouseFile.open(path)
    wanted = changed(file.rules, red__where="sky")
    file.save(wanted)
    assert rulebook.load(path) == wanted
    assert "points" not in path.read_text() and "blue: {pair: 5}" in path.read_text()


def test_any_rule_set_comes_back_as_it_was_saved():
    file = HouseFile.create(changed(rulebook.standard("twinkle"), name="Ours"))
    assert file.text == "game: twinkle\nedition: 2\nname: Ours\n"
    for seed in range(8):
        wanted = any_rules(random.Random(seed))
        file = file.save(wanted)
        assert rulebook.load(file.path) == wanted


SHAPED = """\
# Ours
---
game:   universe
edition: 2
name: 'Yard'
objects:

   star:
      scoring: { points: 3 }    # dull before
dice:
   red:
   - comet   # first
   - asteroid_belt
   - nebula
   - black_hole
   - pulsar
   - spiral_galaxy
...
"""
RED = ["comet", "asteroid_belt", "nebula", "nebula", "pulsar", "spiral_galaxy"]


@pytest.mark.parametrize(
    ("values", "old", "new"),
    [
        ({"objects__star__scoring__points": 4}, "points: 3", "points: 4"),
        ({"dice__red": RED, "dice__source": "custom"}, "- black_hole", "- nebula"),
        ({"name": "Yard, at dusk"}, "'Yard'", "'Yard, at dusk'"),
        ({"objects__star__colour": "#ffeeaa"}, "before\n", "before\n      colour: '#ffeeaa'\n"),
        ({"length__rounds": 12, "length__source": "custom"}, "galaxy\n", "galaxy\nlength:\n   rounds: 12\n"),
    ],
)
def test_a_file_keeps_its_markers_indents_and_spacing(tmp_path, values, old, new):
    (path := tmp_path / "yard.yaml").write_text(SHAPED)
    file = HouseFile.open(path)
    file.save(changed(file.rules, **values))
    assert path.read_text() == SHAPED.replace(old, new)


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:\n- 1 # one\n- 2\nb: 0\n", "a", [1, 2, 3], "a:\n- 1 # one\n- 2\n- 3\nb: 0\n"),
        ("a:\n- 1 # one\n- 2\nb: 0\n", "a", [1], "a:\n- 1 # one\nb: 0\n"),
        ("a:\n- 1\nb: 0\n", "a", [], "a:\n  []\nb: 0\n"),
        ("a: [1,  2]", "a", [1, 5], "a: [1,  5]\n"),
        ("a:\nb: 0\n", "a", "no", "a: 'no'\nb: 0\n"),
        ("a: {}\n", "a.x", 1, "a: {x: 1}\n"),
        ("a: {x: 1, y: 2}\n", "a.x", None, "a: {y: 2}\n"),
        ("a: {x: 1, y: 2}\n", "a.y", None, "a: {x: 1}\n"),
        ("a:\n  x: 1\nb: 0\n", "a.x", None, "a:\n  {}\nb: 0\n"),
        ("a:\n  x: 1\n# b\nb: 0\n", "a", {"y": [2], "z": 3}, "a:\n  y: [2]\n  z: 3\n# b\nb: 0\n"),
        ("a: |\n  星\n\nb: 0\n", "a", "x\ny", 'a: "x\\ny"\n\nb: 0\n'),
        ("a: &n\n  x: 1.5\nb: *n\n", "a", None, "b: {x: 1.5}\n"),
        ("a: &n {x: 1}\nb: *n\n", "b.y", 2, "a: &n {x: 1}\nb: {x: 1, y: 2}\n"),
        ("a: &n {x: 1, y: 2}\nb: {<<: *n}\n", "b.x", None, "a: &n {x: 1, y: 2}\nb: {y: 2}\n"),
    ],
)
def test_each_shape_of_yaml_is_edited_in_its_place(before, path, value, after):
    assert yaml_edit.edited(before, {tuple(path.split(".")): value}) == after


def test_the_reference_file_keeps_its_shape(tmp_path, shared):
    text = (shared / "inputs" / "keeps-its-shape.yaml").read_text()
    (path := tmp_path / "porch.yaml").write_text(text)
    file = HouseFile.open(path)
    file.save(changed(file.rules, objects__star__scoring__points=4))
    assert path.read_text() == text.replace("points: 3", "points: 4")
