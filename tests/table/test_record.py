import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.cli.report import report
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import speaking
from cosmos_gui.storage.files import MEGABYTE, BadFile
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from tests.tools.mutations import mutated
from tests.tools.play import FIXED, bot_game, house_rules, saved

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVES = sorted(path.name for path in FIXTURES.glob("*.cosmos"))
DEAL = {"do": "deal", "objectives": [*FIXED, "dark_sky"]}


def stated(result, expected):
    """Only the keys that the expectation has, since a report may say more."""
    if isinstance(expected, dict):
        return {key: stated(result.get(key), value) for key, value in expected.items()} if result else result
    return result


def check_folder(folder):
    lines = [
        json.loads(line) for line in (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()
    ]
    expected = {line.pop("file"): line for line in lines}
    assert set(expected) == {path.name for path in folder.glob("*.cosmos")}
    assert {name: stated(report(folder / name), line) for name, line in expected.items()} == expected


def test_the_reference_games_give_their_results(shared):
    check_folder(shared / "records")


def test_files_of_format_1_keep_their_results():
    check_folder(FIXTURES)


@pytest.mark.parametrize("name", SAVES)
def test_a_file_is_written_back_as_it_was_read(name):
    first = record.read(FIXTURES / name)
    assert record.parse(record.encode(first)) == first


@settings(max_examples=16)
@given(
    st.sampled_from(["universe", "twinkle"]),
    st.integers(0, 9999),
    st.lists(st.text(), min_size=1, max_size=3),
)
def test_any_game_saved_and_loaded_is_equal(name, deal, names):
    game = bot_game(name, ["easy"] * len(names), deal, **({"rounds": 3} if name == "universe" else {}))
    for seat, text in enumerate(names):
        game.restyle(seat, name=text, title=text, shape={"left": (0.1, -2.0)})
    loaded = Table(record.parse(record.encode(game.record)))
    assert loaded.record == game.record
    assert [loaded.state.score(s).points for s in range(len(names))] == [
        game.state.score(s).points for s in range(len(names))
    ]


def test_a_game_keeps_the_rules_that_it_began_with(tmp_path):
    rules = house_rules(
        tmp_path, "game: universe\nobjects: {star: {colour: '#ABCDEF', scoring: {points: 50}}}"
    )
    game = bot_game("universe", ["medium"], rules=rules, rounds=1)
    (tmp_path / "game.cosmos").write_bytes(record.encode(game.record))
    assert record.read(tmp_path / "game.cosmos").rules == rules
    assert report(tmp_path / "game.cosmos")["players"][0]["points"]["stars"] == 100


def loosely(value, key=""):
    if isinstance(value, dict):
        return {f" {name.title()}": loosely(item, name) for name, item in reversed(value.items())}
    if isinstance(value, list):
        return [loosely(item) for item in value]
    if type(value) is int:
        return float(value)
    is_id = isinstance(value, str) and key not in ("name", "title", "plural")
    return f" {value.upper().replace(' ', '  ')} " if is_id else value


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_reads_the_same_from_notepad_in_any_case_spacing_and_order(tmp_path, name, encoding):
    content = loosely(json.loads((FIXTURES / name).read_bytes()) | {"made_by": {"another": "program"}})
    text = json.dumps(content, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "Spiele für 星.cosmos").write_bytes(text.encode(encoding))
    assert report(tmp_path / "Spiele für 星.cosmos") == report(FIXTURES / name)


def sketch(strokes):
    move = f'{{"do": "draw", "player": 0, "option": "star", "strokes": {strokes}}}'
    header = '"format": 1, "game": "universe", "players": [{"name": "a"}]'
    return f'{{{header},\n"moves": [{json.dumps(DEAL)},\n{move}]}}'


UNREADABLE = {
    "empty": ("", "empty"),
    "a list": ("[]", "line 1: expected '{'"),
    "no format": ("{}", "'format' is missing"),
    "no players": ('{"format": 1, "game": "twinkle", "moves": []}', "'players' is missing"),
    "nobody": ('{"format": 1, "game": "twinkle", "players": [], "moves": []}', "1 to 4 players"),
    "misspelt game": ('{"format": 1, "game": "twinkel"}', "Did you mean 'twinkle'"),
    "a key twice": ('{"format": 1,\n"format": 1}', "line 2: 'format' is given twice"),
    "torn": (sketch("[[[1, 1]]]")[:-6], "line 3: the file stops short"),
    "a comma too many": (sketch("[],"), "line 3: this is not JSON"),
    "text after": (sketch("[]") + "{}", "more text"),
    "nan": (sketch("[[[NaN, 1]]]"), "line 3: NaN"),
    "infinity": (sketch("[[[-Infinity, 1]]]"), "line 3: -Infinity"),
    "overflow": (sketch("[[[1e999, 1]]]"), "line 3: move 1"),
    "huge": (sketch("[[[1e12, 1]]]"), "line 3: move 1"),
    "huge integer": (sketch(f"[[[{'9' * 400}, 1]]]"), "line 3"),
    "endless integer": (sketch(f"[[[{'9' * 9000}, 1]]]"), "line 3"),
    "text for a number": (sketch('[[["1", 1]]]'), r"strokes\[0\]\[0\]\[0\]"),
    "half a point": (sketch("[[[1]]]"), "line 3: move 1"),
    "strokes and a stamp": (sketch('[[[1, 1]]], "stamp": {"at": [9, 9]}'), "not both"),
    "too many points": (sketch([[[1, 1]] * 10_000, [[1, 1]] * 10_001]), "20,000 points"),
    "far too many points": (sketch([[[1, 1]] * 700_000]), "20,000 points"),
    "too deep": (sketch("[" * 48 + "]" * 48), "50 levels"),
    "far too deep": (sketch("[" * 100_000), "50 levels"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_file_is_refused_with_its_cause(case):
    text, cause = UNREADABLE[case]
    with pytest.raises(BadFile, match=cause):
        record.parse(text.encode())


def test_a_file_exactly_at_a_limit_is_read(tmp_path):
    assert len(record.parse(sketch([[[1, 1]] * 20_000]).encode()).moves) == 2
    assert len(record.parse(sketch('[], "extra": ' + "[" * 47 + "]" * 47).encode()).moves) == 2
    assert len(record.read(saved(tmp_path, moves=[DEAL] * 2000)).moves) == 2000
    assert "2,000 moves" in report(saved(tmp_path, moves=[DEAL] * 2001))["error"]


def test_a_file_past_64_megabytes_is_refused(tmp_path):
    with (tmp_path / "big.cosmos").open("wb") as file:
        file.truncate(64 * MEGABYTE + 1)
    assert "64 MB" in report(tmp_path / "big.cosmos")["error"]


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(record, "_convert", exhausted)
    assert "memory" in report(FIXTURES / "twinkle.cosmos")["error"]


def test_nothing_is_written_that_would_be_refused():
    sound = record.read(FIXTURES / "twinkle.cosmos")
    for changes in ({"moves": sound.moves * 100}, {"players": (Player("\ud800"),)}):
        with pytest.raises(BadFile):
            record.encode(replace(sound, **changes))


def is_a_result(path):
    return len(report(path).keys() & {"error", "refused", "players"}) == 1


@pytest.mark.parametrize("name", SAVES)
@given(chance=st.randoms(use_true_random=True))
def test_any_change_to_a_value_loads_or_is_refused_cleanly(tmp_path, name, chance):
    content = json.loads((FIXTURES / name).read_bytes())
    part = chance.choice([key for key in ("moves", "pad", "rules", "table", "players") if content.get(key)])
    (tmp_path / name).write_text(json.dumps(content | {part: mutated(content[part], chance)}))
    assert is_a_result(tmp_path / name)


@pytest.mark.parametrize("name", SAVES)
@given(chance=st.randoms(use_true_random=True), noise=st.binary(max_size=3))
def test_any_change_to_the_bytes_loads_or_is_refused_cleanly(tmp_path, name, chance, noise):
    data = (FIXTURES / name).read_bytes()
    at = chance.randrange(len(data))
    (tmp_path / name).write_bytes(data[:at] + noise + data[at + chance.choice([0, 1, 30, len(data)]) :])
    assert is_a_result(tmp_path / name)


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_saved_game_is_the_same_in_every_language(game):
    def saved():
        return record.encode(bot_game(game, ["easy", "easy"]).record)

    with speaking("de"):
        german = saved()
    assert german == saved()
