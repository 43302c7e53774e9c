import pytest

from cosmos_gui.cli import main
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from tests.tools.play import bot_game, house_rules


def check(tmp_path, capsys, text):
    (tmp_path / "ours.yaml").write_text(text)
    status = main(["rules", "check", str(tmp_path / "ours.yaml")])
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize("game", GAMES)
def test_every_edition_accepts_its_own_key(game):
    assert [flaw for rules in rulebook.editions(game) for flaw in GAMES[game].flaws(rules)] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("length: {rounds: 9}\nsizes: {least_width: 0.8}", "line 3: sizes.least_width: the key's own star"),
        ("sizes:\n  least_area: 0.9\n  least_width: 0.8", "line 3: sizes.least_area: the key's own star"),
        ("objects:\n  nebula:\n    span: 90", "line 4: objects.nebula.span: the key's own nebula"),
        ("edition: 2\nsheet: {size: 100}\nobjects: {pulsar: {span: 56}}", "the key's own pulsar"),
        ("pictures:\n  head: [[[0, 0], [9, 0]]]", "line 3: pictures.head: the key's own comet"),
    ],
)
def test_rules_that_refuse_their_own_key_fail_the_check(tmp_path, capsys, text, said):
    status, output = check(tmp_path, capsys, f"game: universe\n{text}")
    assert status == 2 and said in output and "sound" not in output


def test_such_a_file_still_plays(tmp_path):
    rules = house_rules(tmp_path, "game: universe\nsizes: {least_width: 0.8}")
    assert bot_game("universe", ["medium"], rules=rules, rounds=2).state.over


def test_the_shared_inputs(shared, tmp_path, capsys):
    assert check(tmp_path, capsys, (shared / "inputs" / "merge-key.yaml").read_text())[0] == 0
    card = rulebook.load(tmp_path / "ours.yaml").objectives["deeper_field"]
    assert (card.name, card.of, card.count, card.points) == ("Deeper Field", ("nebula",), 3, 7)
    status, output = check(tmp_path, capsys, (shared / "inputs" / "no-star-is-legal.yaml").read_text())
    assert status == 2 and "line 2: sizes.least_width: the key's own star would be refused" in output


def test_the_earlier_of_two_merged_tables_wins(tmp_path):
    text = "game: twinkle\nmissions:\n  most_odd: &a {par: 1}\n  most_even: &b {par: 2, points: 8}\n"
    card = house_rules(tmp_path, text + "  most_tips: {<<: [*a, *b]}").missions["most_tips"]
    assert (card.par, card.points) == (1, 8)
    with pytest.raises(BadFile, match="line 5: '<<' takes in a table"):
        house_rules(tmp_path, text + "  most_tips: {<<: 3}")
