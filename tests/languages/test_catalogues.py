import datetime
import functools
import string
from collections import defaultdict

import pytest
from babel.messages.catalog import Catalog

from cosmos_gui.core import catalogue, words
from cosmos_gui.core.phrases import forms_of, noun
from tests.languages import checks, pseudo, sources, update

SHIPPED = ("de", "es", "fr")


@functools.cache
def found():
    return list(sources.everything())


def test_every_message_can_be_found():
    assert set(SHIPPED) < set(catalogue.languages())
    assert list(checks.unmarked_in_python(dict(sources.sources("cosmos_gui", "*.py")))) == []
    assert list(checks.unmarked_in_scripts(dict(sources.sources("assets/page", "*.js")))) == []
    assert checks.clashes(found()) == []


def test_a_message_that_no_extractor_sees_is_noticed():
    hidden = {"a.py": "def f(x):\n    return tr(x), tr(f'a {x}'), tr('a' if x else 'b')"}
    assert len(list(checks.unmarked_in_python(hidden))) == 2
    assert list(checks.unmarked_in_scripts({"a.js": 'tr("a");\ntr(`b ${c}`);'})) == ["a.js:2"]


@pytest.mark.parametrize("code", catalogue.languages()[1:])
def test_a_catalogue_is_fresh_whole_and_has_the_right_fields(code):
    known = update.read(code)
    fresh = update.written(update.updated(known, found())) == update.path_of(code).read_text("utf-8")
    assert fresh, "Run: python -m tests.languages.update"
    assert [entry.id for entry in update.untranslated(known)] == []
    assert {entry.id: why for entry in update.entries(known) if (why := checks.mismatch(known, entry))} == {}


@pytest.mark.parametrize("code", catalogue.languages()[1:])
def test_the_app_reads_a_catalogue_as_babel_does(code):
    by_babel = {
        (f"{entry.context}\x04" if entry.context else "") + update.forms(entry.id)[0]: update.forms(
            entry.string
        )
        for entry in update.entries(update.read(code))
    }
    assert catalogue.catalogue(code).forms == by_babel


@pytest.mark.parametrize("code", catalogue.languages()[1:])
def test_nouns_have_the_forms_that_sentences_ask_for(code):
    entries, given = update.entries(update.read(code)), defaultdict(set)
    for entry in entries:
        if entry.context:
            given[entry.context].add(frozenset(forms_of(update.forms(entry.string)[0])))
    texts = (text for entry in entries for text in update.forms(entry.string))
    specs = {spec.lower() for text in texts for _, _, spec, _ in string.Formatter().parse(text) if spec}
    asked = {spec for spec in specs if len(spec) > 1 and spec[0].isalpha() and "=" not in spec}
    assert asked and asked - {"plain"} <= {
        name for sort in given.values() for names in sort for name in names
    }
    for sort in ("object", "objects"):
        nouns = (entry.string for entry in entries if entry.context == sort and "{" not in entry.id)
        assert len({frozenset(forms_of(text)) for text in nouns}) == 1


@pytest.mark.parametrize(
    ("translated", "fault"), [("{nom} gagne", "no field"), ("Gagné", "lacks"), ("{name gagne", "expected")]
)
def test_a_wrong_field_is_noticed(translated, fault):
    known = Catalog("fr")
    assert fault in checks.mismatch(known, known.add("{name} wins", translated))


@pytest.mark.parametrize(
    ("tags", "code"), [(["de-AT"], "de"), (["it", " FR_ca "], "fr"), (["en-GB", "de"], "en"), ([""], "en")]
)
def test_a_reader_gets_the_first_language_that_ships(tags, code):
    assert catalogue.best_language(tags) == code


def test_dates_lists_decimals_and_plurals_follow_the_language():
    def said():
        day = words.date(datetime.date(2026, 3, 1))
        return day, words.listed("ABC"), words.decimal(2.5), words.points(0), words.points(1), words.points(2)

    with words.speaking("de"):
        assert said() == ("1. März 2026", "A, B und C", "2,5", "0 Punkte", "1 Punkt", "2 Punkte")
    with words.speaking("fr"):
        assert [part.replace("\xa0", " ") for part in said()[1:5]] == [
            "A, B et C",
            "2,5",
            "0 point",
            "1 point",
        ]
    assert said() == ("1 March 2026", "A, B and C", "2.5", "0 points", "1 point", "2 points")


def test_what_a_player_typed_is_neither_translated_nor_a_template():
    with words.speaking("de"):
        assert "Done {x}" in words.tr("{name}'s roll", name="Done {x}")
        assert "Pass" in str(noun("object", "Pass"))


def test_the_pseudo_language_is_longer_and_shows_english():
    text = "Draw the {thing} big. Then you say where it goes."
    assert len(pseudo.stretched(text)) - len(text) == round(0.4 * len(text.replace("{thing}", "")))
    assert pseudo.is_untranslated(pseudo.stretched(text).format(thing="star"))
    assert not pseudo.is_untranslated(pseudo.stretched(text).format(thing="Red"), ["Red"])
