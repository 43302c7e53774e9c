import dataclasses
import random
import typing

import numpy as np
import pytest

from cosmos_gui.core.schema import variants
from cosmos_gui.core.words import label
from cosmos_gui.storage import rules_file
from cosmos_gui.table import rulebook
from cosmos_gui.table.house_file import HouseFile
from cosmos_gui.twinkle.engine import kinds
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.forms import Choice, Faces, Number, Press, Repeatable, Several, Ticks
from cosmos_gui.ui.rules.trial import TrialDeal
from cosmos_gui.ui.rules.twinkle.book import TwinkleBook
from cosmos_gui.ui.rules.typed import Mistyped, Range
from cosmos_gui.ui.rules.universe import pictures, words
from cosmos_gui.ui.rules.universe.book import UniverseBook
from cosmos_gui.universe.engine.rules import Scoring
from tests.tools.play import bot_game

BOOKS = {"universe": UniverseBook(), "twinkle": TwinkleBook()}
EDITIONS = [("universe", 1), ("universe", 2), ("universe", 3), ("twinkle", 1)]
MM, SHARE, WHOLE = Range(3, 200, False, "mm"), Range(0.01, 1, False, "%"), Range(0, 999, True)


def drafted(game, edition=1):
    return RulesDraft(BOOKS[game], rulebook.edition(game, edition))


@pytest.mark.parametrize(
    ("limits", "text", "number"),
    [
        *((MM, text, 22.5) for text in ("22,5", " 22.5 MM ", "22,5mm", "2,25 cm", "\uff12\uff12.5")),
        *((SHARE, text, 0.85) for text in ("85", "85 %", "0,85", ".85")),
        (SHARE, "1", 0.01),
        *((WHOLE, text, 10) for text in ("d10", "D 10", "+10", "010", "10 points", "10,0", "10+")),
    ],
)
def test_a_field_takes_what_people_type(limits, text, number):
    assert limits.read(text) == number


@pytest.mark.parametrize(
    ("limits", "text", "why"),
    [
        (MM, "lots", "not a number"),
        (MM, "", "type a number"),
        (MM, "-4", "from 3 to 200 mm"),
        (MM, "4 in", "without “in”"),
        (MM, "12,500", "two ways"),
        (MM, "1 2", "not a number"),
        (SHARE, "120", "from 1 to 100 %"),
        (WHOLE, "2,5", "whole number"),
    ],
)
def test_a_field_never_guesses(limits, text, why):
    with pytest.raises(Mistyped, match=why):
        limits.read(text)


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_value_can_be_reached_without_yaml(game, edition):
    draft = drafted(game, edition)
    if game == "universe":
        draft.apply({("curves", "round_rings"): True, ("curves", "gentle_trails"): True})
    offered = [setting.path for entry in draft.entries for setting in draft.book.form(draft.rules, entry)]

    def leaves(value, path):
        if isinstance(value, dict) and path != ("pictures",):
            return [leaf for key, item in value.items() for leaf in leaves(item, (*path, key))]
        return [path] if len(path) > 1 and path[-1] != "source" else []

    # These say nothing until another setting gives them a meaning.
    idle = {"within", "scores", "dealt", *["familiar", "pool"] * (edition < 3)}
    missing = [leaf for leaf in leaves(draft.data, ()) if leaf not in offered]
    assert [leaf for leaf in missing if leaf[-1] not in idle or leaf[0] == "objectives"] == []


def test_every_kind_of_scoring_is_on_offer():
    assert words.scoring_kinds().keys() == variants(Scoring).keys()
    form = {s.path[-1]: s.control for s in TwinkleBook().form(rulebook.standard("twinkle"), ("red",))}
    for key, choices in {"counts": kinds.Counts, "where": kinds.Where, "value": kinds.OfValue}.items():
        assert set(form[key].options) == set(typing.get_args(choices))


def test_a_mistake_is_named_as_the_screen_shows_it():
    draft = drafted("universe")
    draft.type_number(("objects", "nebula", "span"), "big", "mm")
    assert [note.text for note in draft.notes()] == ["Nebula, “Size on the key”: “big” is not a number."]
    draft.type_number(("objects", "nebula", "span"), "150", "mm")
    (note,) = draft.notes()
    assert note.blocks and note.text.startswith("Nebula, “Size on the key”: it could never fit")


def test_no_note_speaks_of_a_files_keys():
    draft = drafted("universe")
    draft.set(("objects", "star", "form"), "body")
    draft.apply({("objectives", name, "dealt"): "never" for name in draft.rules.objectives})
    assert [note.text for note in draft.notes()] == [
        "The dice, “White die”: it needs an object that is drawn as a star.",
        "Objectives: the deck needs one for each player, so put one back.",
    ]


def test_a_change_makes_a_rule_ours_until_it_is_changed_back():
    draft = drafted("twinkle")
    draft.type_number(("black", "table", 1, 0), "8")
    assert (draft.rules.black.table[1], draft.rules.black.source) == ((8, 3), "custom")
    draft.type_number(("black", "table", 1, 0), "7")
    assert not draft.unsaved


def test_a_typed_name_is_one_step_and_takes_its_line_of_the_score_sheet_along():
    draft = drafted("universe")
    draft.add("objects")
    for text in ("Q", "Qu", "Quasar "):
        draft.type_words((*draft.entry, "name"), text)
    assert "quasars" in draft.rules.categories and draft.rules.objects["own_1"].plural == "Quasars"
    assert [note.text for note in draft.notes()] == ["Quasar: it is on no die, so nobody will ever draw it."]
    draft.undo()
    assert draft.rules.objects["own_1"].name == "New object"


def test_a_deleted_object_leaves_no_trace():
    draft = drafted("universe")
    draft.add("objects")
    draft.apply(pictures.with_stroke(draft.rules, "own_1", np.array([[10.0, 10], [90, 20], [50, 90]])))
    draft.set(("dice", "red"), ["own_1", *draft.rules.dice.red[1:]])
    draft.set(("objects", "nebula", "scoring", "of"), "own_1")
    draft.set(("objectives", "dark_sky", "of"), ["own_1"])
    draft.set(("solo", "rival_in_all", "own_1"), 2)
    draft.delete(("objects", "own_1"))
    assert not draft.unsaved


def test_a_deleted_object_leaves_the_pool_and_every_rule_that_composes():
    draft = drafted("universe", 3)
    draft.add("objects")
    for key in (("key", "pool"), ("objects", "supernova", "scoring", "of"), ("objects", "star", "counts_as")):
        draft.set(key, [*draft.at(key), "own_1"])
    draft.set(("key", "familiar", 2), "own_1")
    draft.set(("objects", "wormhole", "scoring", "partners"), ["own_1"])
    draft.set(("objectives", "expanse", "also"), [{"goal": "none", "of": ["own_1"], "count": 1}])
    assert draft.rules.deals_key and draft.rules.dice.red[2] == "own_1"
    draft.delete(("objects", "own_1"))
    assert not draft.unsaved


def test_a_mistake_in_a_further_condition_is_found_at_its_own_field():
    draft = drafted("universe", 3)
    draft.type_number(("objectives", "grand_tour", "also", 0, "count"), "9")
    (note,) = draft.notes()
    assert note.key == ("objectives", "grand_tour", "also", 0, "count")
    assert note.text == "Grand Tour, “How many”: nobody could reach more than 4."


def test_the_standard_rules_bring_no_note_and_other_dice_bring_one():
    draft = drafted("universe", 3)
    assert not draft.notes()
    draft.set(("dice", "red", 0), "wormhole")
    assert ["no key is dealt" in note.text for note in draft.notes()] == [True]


def test_a_picture_that_would_be_refused_is_warned_of():
    draft = drafted("universe")
    draft.apply(pictures.with_stroke(draft.rules, "nebula", np.array([[10.0, 10], [90, 20]])))
    (note,) = draft.notes()
    assert not note.blocks and "own nebula would be refused" in note.text


def meddle(draft, chance):
    draft.entry = chance.choice(draft.entries)
    chapter = next(c for c in draft.book.chapters(draft.rules) if draft.entry in c.entries)
    setting = chance.choice(draft.book.form(draft.rules, draft.entry))
    if chapter.adding and chance.random() < 0.2:
        draft.add(chapter.name, chance.choice([None, draft.entry]))
    elif chance.random() < 0.15:
        (draft.delete if draft.is_own(draft.entry) else draft.reset)(draft.entry)
    elif isinstance(setting.control, Choice):
        draft.set(setting.path, chance.choice(list(setting.control.options)))
    elif isinstance(setting.control, Several | Faces):
        draft.set(setting.path, chance.choices(list(setting.control.options), k=6))
    elif isinstance(setting.control, Ticks):
        ticks = setting.control
        draft.set(setting.path, ticks.toggled(draft.at(setting.path), chance.choice(list(ticks.options))))
    elif isinstance(setting.control, Repeatable):
        draft.set(setting.path, chance.choices(list(setting.control.options), k=chance.randint(1, 5)))
    elif isinstance(setting.control, Press):
        draft.set(setting.path, setting.control.value)
    elif isinstance(setting.control, Number):
        limits = draft.range_of(setting.path, setting.control.unit)
        number = min(chance.choice([limits.least, (draft.at(setting.path) or 0) + 1]), limits.most)
        draft.type_number(setting.path, limits.written(number), limits.unit)
    elif setting.control == "words":
        draft.type_words(setting.path, chance.choice(["no", "Vote", "星 #1: {x}", "<<", "~", "1e3"]))
    elif setting.control == "switch":
        draft.set(setting.path, not draft.at(setting.path))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_whatever_the_screen_lets_through_saves_and_plays_and_can_be_undone(game, edition, seed):
    chance, draft = random.Random(seed), drafted(game, edition)
    for _ in range(25):
        meddle(draft, chance)
        draft.book.sentences(draft.rules, draft.entry)
        if any(note.blocks for note in draft.notes()):
            draft.undo()
    rules = rules_file.restore(draft.data, type(draft.rules))
    assert rulebook.load(HouseFile.create(rules).path) == rules
    assert bot_game(game, ["medium"], rules=rules, **({"rounds": 2} if game == "universe" else {})).state.over
    while draft.can_undo:
        draft.undo()
    assert not draft.unsaved


def tried(draft, games):
    trial = draft.book.trial(draft.rules)
    trial.games = games
    while not trial.done:
        trial.played += trial.play_some(len(trial.played))
    return " ".join(trial.sentences())


def test_a_trial_says_what_a_change_did():
    draft = drafted("twinkle")
    assert "Classic" not in tried(draft, 10)
    draft.set(("red", "table"), [[1, 20]])
    said = tried(draft, 10)
    assert "Red rose from" in said and "little else matters" in said and "(Classic: " in said


def test_a_trial_measures_an_object_only_in_the_games_that_dealt_it():
    draft = drafted("universe", 3)
    draft.set(("length", "rounds"), 4)
    trial = draft.book.trial(draft.rules)
    trial.games = 1
    trial.played += trial.play_some(0)
    never = trial.played[0].ours.undealt
    assert len(never) == 5 and not never & {bar.category for bar in trial.bars()}
    assert not any(label(line).lower() in " ".join(trial.sentences()).lower() for line in never)
    line, first = min(never), trial.played[0].ours
    other = dataclasses.replace(
        first, undealt=never - {line}, points=[{**points, line: 9} for points in first.points]
    )
    trial.played.append(TrialDeal(other, None))
    assert [bar.points for bar in trial.bars() if bar.category == line] == [9]


def test_a_trial_names_an_object_that_never_scores():
    draft = drafted("universe")
    draft.add("objects")
    draft.set(("length", "rounds"), 3)
    said = tried(draft, 1)
    assert "new objects" in said.partition("Nobody scored for")[2] and "last round allowed" in said
