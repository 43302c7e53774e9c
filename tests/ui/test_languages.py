"""The window, the posters and the kit in other languages."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu

from cosmos_gui.art import export
from cosmos_gui.art.printables import parts
from cosmos_gui.core.characters import CHARACTERS
from cosmos_gui.core.words import language, language_name, speaking
from cosmos_gui.table import rulebook
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from tests.languages import pseudo
from tests.languages.painted import painted_texts
from tests.tools import painter, tours

TYPED = [*(player.name for player in tours.SHORT + tours.LONG), *painter.NAMES]


def unpainted(window):
    """What is said to a screen reader, or in a menu."""
    for widget in window.screen_now.findChildren(QAbstractButton) + window.screen_now.findChildren(QLabel):
        yield from (widget.accessibleName(), widget.accessibleDescription())
    yield from (action.text() for menu in window.findChildren(QMenu) for action in menu.actions())


def faults(texts, typed):
    """A player's long name may be cut short, and so may a line that has one."""
    cut = [text for text, short in texts.items() if short and "longest name" not in text]
    tags = {name[:length] for name in typed for length in range(1, 5)}
    english = [
        text for text in texts if pseudo.is_untranslated(text, typed) and text.split(":")[0] not in tags
    ]
    return [*(f"cut short: {text}" for text in cut), *(f"untranslated: {text}" for text in english)]


@pytest.mark.parametrize("tour", tours.TOURS, ids=lambda tour: tour.__name__)
def test_no_text_is_untranslated_or_cut_short_in_a_longer_language(pseudo_language, app, tour):
    app.window.choose(Settings.language, pseudo_language)
    found, typed = {}, [*TYPED, *(character.name for character in CHARACTERS.values())]
    with painted_texts() as texts:
        for screen in tour(app):
            app.rest(0.05)
            app.window.grab()
            said = dict.fromkeys(unpainted(app.window), False) | texts
            for field in app.screen.findChildren(QLineEdit):
                hint = field.placeholderText()
                said[hint] = (
                    field.fontMetrics().horizontalAdvance(hint) > field.width() - 16 and not field.text()
                )
            found = dict.fromkeys(faults(said, typed), screen) | found
    assert len(texts) > 50
    assert not found, "\n".join(f"{screen}, {fault}" for fault, screen in found.items())


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_the_kit_in_a_longer_language(qapp, pseudo_language, tmp_path, game):
    rules = rulebook.standard(game)
    with speaking(pseudo_language), painted_texts() as texts:
        for each in (rules, *(rules.with_key(deal) for deal in (1, 2, 3) if game == "universe")):
            export.write_pages(parts.whole(each), tmp_path / "kit.pdf", "a4")
    assert len(texts) > 50 and not faults(texts, ()), "\n".join(faults(texts, ()))


def test_a_choice_in_settings_takes_effect_at_once_and_is_kept(app, seat, launch):
    table = seat("universe", "Done")
    english = app.part("pass").accessibleName()
    app.window.visit(routes.Preferences())
    app.choose("language", language_name("de"))
    assert app.said("label:language") == "Sprache"
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert len([menu for menu in app.window.menuBar().actions() if "Datei" in menu.text()]) == 1
    app.press("back")
    assert app.part("pass").accessibleName() != english and table.players[0].name == "Done"
    assert Settings().language == "de"
    app.window.choose(Settings.language, "")
    assert app.part("pass").accessibleName() == english
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_the_window_takes_the_systems_language(qtbot):
    qtbot.addWidget(window := Window(None, ["nl-BE", "fr-BE"]))
    assert language() == "fr"
    window.choose(Settings.language, "en")
    assert language() == "en"
