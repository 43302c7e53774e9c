import unicodedata

import pytest

from cosmos_gui.core.names import name_key, search_key


@pytest.mark.parametrize(
    "spellings",
    [
        ("O’Neil", "o'neil", "O´Neil", "OʼNEIL", "O`Neil"),
        ("Zoë", unicodedata.normalize("NFD", "ZOË"), "Zo\u200bë", " zoë\u00a0"),
        ("Işık", "IŞIK", "ışık"),
        ("İpek", "ipek", "IPEK"),
        ("Strauß", "STRAUSS"),
        ("Anne‑Marie", "anne-marie", "Anne–Marie"),
        ("Ｋｅｎ", "ken"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Red ❤\ufe0f", "red  ❤"),
    ],
)
def test_names_that_people_see_as_one_have_one_key(spellings):
    assert len(set(map(name_key, spellings))) == 1


def test_names_that_people_tell_apart_stay_apart():
    names = ("Zoë", "Zoe", "Søren", "Soren", "Jo Ann", "Joann", "🦊", "🐺", "明", "名")
    assert len(set(map(name_key, names))) == len(names)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("O’Neil", "o'neil"),
        ("O’Neil", "oneil"),
        ("Łukasz", "lukasz"),
        ("Søren", "soren"),
        ("Işık", "isik"),
        ("Đặng", "dang"),
        ("Þóra Guðrún", "thora gudrun"),
        ("Æsa Œuf", "aesa oeuf"),
        ("Алёна", "алена"),
    ],
)
def test_a_plain_keyboard_finds_any_name(name, typed):
    assert search_key(name) == search_key(typed)
