import pytest

from cosmos_gui.storage import rules_file
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import rulebook
from cosmos_gui.table.house_file import HouseFile
from tests.tools.play import house_rules

STANDARD, SECOND, CLASSIC = rulebook.editions("universe")


def test_the_newest_edition_is_the_standard():
    assert STANDARD is rulebook.standard("universe")
    assert [(rules.name, rules.edition) for rules in (STANDARD, SECOND, CLASSIC)] == [
        ("Standard", 3),
        ("Second edition", 2),
        ("Classic", 1),
    ]


def test_a_file_that_names_no_edition_is_laid_over_the_first(tmp_path):
    rules = house_rules(tmp_path, "game: universe\nobjects:\n  asteroid_belt: {scoring: {per: 20}}")
    assert (rules.edition, rules.sheet.size, rules.objects["asteroid_belt"].scoring.per) == (1, 140, 20)
    assert not rules.curves.round_rings and not rulebook.is_edition(rules)


@pytest.mark.parametrize("base", [STANDARD, SECOND, CLASSIC], ids=["standard", "second", "classic"])
def test_a_saved_file_names_its_edition_and_lists_only_its_changes(tmp_path, base):
    rules = house_rules(tmp_path, f"game: universe\nEdition: {base.edition} \nplay: {{vote_points: 3}}")
    path = HouseFile.create(rules).path
    text = path.read_text(encoding="utf-8")
    assert f"edition: {base.edition}" in text and "objects" not in text
    assert rulebook.load(path) == rules and rulebook.base_of(rules) is base


@pytest.mark.parametrize("text", ["4", "0", "classical", "[1]", "1.5"])
def test_an_unknown_edition_is_refused_with_the_known_ones(tmp_path, text):
    with pytest.raises(
        BadFile, match=r"line 2: edition: .* 1 \(Classic\), 2 \(Second edition\) or 3 \(Standard\)"
    ):
        house_rules(tmp_path, f"game: universe\nedition: {text}")


def test_rules_saved_before_there_were_editions_are_classic():
    old = rules_file.plain(CLASSIC) | {"name": "Standard"}
    del (
        old["edition"],
        old["curves"],
        old["sizes"]["least_fill"],
        old["objects"]["comet"]["scoring"]["when_drawn"],
    )
    rules = rules_file.restore(old, type(CLASSIC))
    assert rulebook.base_of(rules) is CLASSIC and rulebook.is_edition(rules)
