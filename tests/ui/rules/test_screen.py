import random
import sys

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from cosmos_gui.table import rulebook
from cosmos_gui.ui.play import routes, rule_choice
from cosmos_gui.ui.rules.screen import HouseRulesPage
from cosmos_gui.universe.engine.rules import Condition, Counted, Sets
from tests.ui.hands import loop

SUNDAY = "# Agreed on Sunday.\ngame: twinkle\nname: Sunday\nred: {points: 2}  # was 1\n"


@pytest.fixture
def screen(app):
    app.window.visit(routes.HouseRules())
    return app


@pytest.fixture
def sunday(screen):
    path = rulebook.folder() / "sunday.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(SUNDAY)
    screen.press("game:twinkle")
    screen.choose("set", "Sunday")
    return path


def in_use(app, game):
    return rule_choice.in_use(app.window.settings, game)


def test_an_object_is_drawn_named_scored_and_put_on_a_die(screen):
    screen.press("add")
    screen.fill("objects.own_1.name", "Great Void")
    screen.fill("objects.own_1.span", "22,5")
    screen.press("objects.own_1.colour:lime", "objects.own_1.picture")
    screen.stroke([screen.middle("pad") + QPointF(*point) for point in loop(0, 0, 120)])
    screen.press("drawn")
    screen.choose("objects.own_1.scoring.kind", "A bonus for having the most")
    screen.press("objects.own_1.scoring.bonus:plus")
    assert "2 for having the most" in screen.said("card") and "on no die" in screen.said("note")
    screen.press("remedy", "key.pool:own_1")
    assert "note" not in screen.screen.parts and "4 objects from a pool of 10" in screen.said("card")
    screen.choose("key.familiar:3", "Great Void")
    screen.press("save")
    rules = in_use(screen, "universe").rules
    kind = rules.objects[rules.dice.red[2]]
    assert (rules.name, rules.edition) == ("Our rules", 3)
    assert (kind.name, kind.span, kind.colour, kind.scoring.bonus) == ("Great Void", 22.5, "#d5f57e", 2)
    assert len(rules.pictures[kind.picture]) == 1


def test_an_owner_enters_scoring_that_composes(screen):
    screen.press("entry:objects.nebula")
    path = "objects.nebula.scoring"
    screen.choose(f"{path}.kind", "By a count")
    screen.choose(f"{path}.of", "Any object but planets")
    screen.choose(f"{path}.counts", "Different kinds")
    screen.choose(f"{path}.scores", "They score once")
    screen.choose(f"{path}.where", "Outside its")
    screen.press(f"{path}.table:plus")
    screen.fill(f"{path}.table.3.1", "9")
    screen.press("entry:objects.pulsar")
    screen.fill("objects.pulsar.scoring.second", "2")
    assert "2 for second place" in screen.said("card")
    screen.press("entry:objects.black_hole")
    path = "objects.black_hole.scoring"
    screen.choose(f"{path}.kind", "A bonus for pairs")
    assert "for each pair" in screen.said("card")
    screen.press(f"{path}.partners:plus")
    screen.choose(f"{path}.partners:2", "Comet")
    screen.choose(f"{path}.where", "In one quadrant")
    screen.press("save")
    objects = in_use(screen, "universe").rules.objects
    table = ((0, 2), (1, 3), (2, 5), (3, 9))
    assert objects["nebula"].scoring == Counted(("any_but_planets",), "other_quadrants", table, "kinds")
    assert objects["pulsar"].scoring.second == 2
    assert objects["black_hole"].scoring == Sets(3, 1, ("black_hole", "comet"), "one_quadrant")


def test_an_owner_enters_an_objective_with_several_conditions_and_a_later_prize(screen):
    path = "objectives.own_1"
    screen.press("chapter:objectives", "add", f"{path}.also:add", f"{path}.also:add", f"{path}.also:add")
    screen.choose(f"{path}.also.1.goal", "Around so many stars")
    screen.press(f"{path}.also.1.count:plus")
    screen.choose(f"{path}.also.2.goal", "None of")
    screen.choose(f"{path}.also.2.of", "Comet")
    screen.choose(f"{path}.also.2.of", "Star")
    screen.press(f"{path}.also:remove:0")
    screen.fill(f"{path}.later", "2")
    assert screen.said("card") == (
        "3 stars, planets around 2 different stars and no comets. "
        "5 points for all who get there first, and 2 for those who come later."
    )
    screen.press("save")
    card = in_use(screen, "universe").rules.objectives["own_1"]
    assert card.also == (Condition("stars_with", ("any_planet",), 2), Condition("none", ("comet",)))


def test_escape_drops_the_stroke_in_hand_and_no_more(screen):
    screen.press("objects.star.picture")
    pad, at = screen.part("pad"), screen.middle("pad")
    screen.send(pad, QEvent.Type.MouseButtonPress, at, True)
    screen.send(pad, QEvent.Type.MouseMove, at + QPointF(60, 60), True)
    screen.type(Qt.Key.Key_Escape)
    screen.send(pad, QEvent.Type.MouseButtonRelease, at + QPointF(60, 60), False)
    assert "pad" in screen.screen.parts and not screen.screen.unsaved


def test_a_set_made_from_classic_stays_classic(screen):
    screen.choose("set", "Classic")
    screen.press("entry:objects.asteroid_belt")
    screen.fill("objects.asteroid_belt.scoring.per", "2 cm")
    screen.part("name").setFocus()
    screen.type("Bright/Stars")
    screen.type("s", modifier=Qt.KeyboardModifier.ControlModifier)
    used = in_use(screen, "universe")
    assert (used.rules.name, used.rules.edition, used.rules.sheet.size) == ("Bright/Stars", 1, 140)
    assert "per: 20" in used.path.read_text() and "pulsar" not in used.path.read_text()


def test_a_colour_gets_another_kind(screen):
    screen.press("game:twinkle")
    screen.press("yellow.where:neighbours", "yellow.table:plus")
    screen.choose("yellow.value", "Lower")
    screen.fill("yellow.table.3.1", "10")
    assert screen.said("card") == "Count the lower yellow dice joined to it."
    screen.press("save")
    kind = in_use(screen, "twinkle").rules.yellow
    assert (kind.scores, kind.where, kind.paid(4)) == ("each", "neighbours", 10)


def test_a_mistake_stops_a_save_and_is_turned_to(screen):
    screen.fill("objects.star.span", "lots")
    screen.press("chapter:dice", "save")
    assert not rulebook.house_sets() and screen.said("objects.star.span") == "lots"
    assert screen.said("note") == "Star, “Size on the key”: “lots” is not a number."


def test_neither_enter_nor_an_idle_save_makes_a_file(screen):
    screen.press("save")
    screen.part("objects.star.name").setFocus()
    screen.type("s", Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert screen.screen.unsaved and not rulebook.house_sets()


def test_a_deleted_card_comes_back_with_undo(screen):
    screen.press("game:twinkle", "chapter:missions", "copy", "delete", "chapter:colours")
    assert not screen.screen.unsaved
    screen.press("undo")
    assert screen.said("entry") == "Blaze (copy)"
    screen.press("redo")
    assert "entry:missions.own_1" not in screen.screen.parts


def test_leaving_asks_even_for_text_still_in_its_field(screen):
    screen.press("objects.star.scoring.points")
    screen.part("objects.star.scoring.points").setFocus()
    screen.type("7")
    assert not screen.window.close()
    screen.press("answer:1")
    assert not rulebook.house_sets()


def test_a_rename_keeps_the_file_its_comments_and_a_change_made_outside(screen, sunday):
    screen.fill("name", "Monday")
    sunday.write_text(SUNDAY + "blue: {pair: 9}\n")
    screen.press("save")
    assert "changed outside" in screen.screen.question[0]
    assert sunday.read_text() == SUNDAY.replace(": Sunday", ": Monday") + "blue: {pair: 9}\n"
    assert screen.screen.draft.rules.blue.paid(2) == 9 and not screen.screen.unsaved


def test_a_clash_is_named_and_a_copy_keeps_both(screen, sunday):
    screen.press("entry:red")
    screen.fill("red.table.0.1", "5")
    sunday.write_text(SUNDAY.replace("2}", "3}"))
    screen.press("save")
    assert "Red, “Table of points”" in screen.screen.question[0]
    screen.press("answer:0")
    assert {r.name: r.red.paid(1) for r in rulebook.house_sets().values()} == {"Sunday": 3, "Sunday 2": 5}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would use the real trash")
def test_a_set_goes_to_the_trash_and_out_of_use(screen, sunday, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    screen.press("save")
    assert in_use(screen, "twinkle").path == sunday
    screen.choose("more", "Delete")
    screen.press("answer:0")
    assert not sunday.exists() and in_use(screen, "twinkle") == (rulebook.edition("twinkle", 1), None, "", "")


def test_a_trial_runs_behind_the_screen_and_is_dropped_by_an_edit(screen):
    screen.press("game:twinkle", "try")
    screen.until(lambda: "finding:1" in screen.screen.parts)
    assert screen.said("finding:1").startswith("A player scored about")
    screen.type(Qt.Key.Key_Escape)
    screen.fill("yellow.table.0.1", "90")
    screen.press("try")
    screen.until(lambda: "finding:3" in screen.screen.parts)
    assert screen.said("finding:3").startswith("Yellow brought")


def test_the_pad_scores_by_rules_that_were_just_saved(screen):
    screen.press("game:twinkle", "entry:red")
    screen.fill("red.table.0.1", "5")
    screen.press("save", "back", "score pad")
    assert screen.state.rules.red.paid(1) == 5
    assert screen.part("rules").accessibleName() == "Rules: Our rules"


def test_a_remembered_file_says_what_is_wrong_with_it(screen, sunday):
    screen.press("save")
    sunday.write_text("game: twinkle\nred: {points: x}")
    used = in_use(screen, "twinkle")
    assert (
        used.rules == rulebook.standard("twinkle")
        and "sunday.yaml" in used.mistake
        and "line 2" in used.mistake
    )
    sunday.unlink()
    assert "no longer there" in in_use(screen, "twinkle").mistake


def test_the_first_releases_choice_is_kept_and_a_flaw_is_only_a_warning(screen, tmp_path):
    (path := tmp_path / "thin.yaml").write_text("game: universe\nsizes: {least_width: 0.8}")
    settings = screen.window.settings
    settings.set(settings.last_plan("universe"), {"rules_file": str(path)})
    used = in_use(screen, "universe")
    assert used.rules.sizes.least_width == 0.8 and "line 2" in used.warning and not used.mistake
    rule_choice.use(settings, rulebook.edition("universe", 1), None)
    assert in_use(screen, "universe").rules.name == "Classic"


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_every_entry_has_a_card_in_words(screen, game):
    screen.press(f"game:{game}")
    for chapter in [key for key in screen.screen.parts if key.startswith("chapter:")]:
        screen.press(chapter)
        for entry in [key for key in screen.screen.parts if key.startswith("entry:")]:
            screen.press(entry)
            assert screen.said("card").endswith(".") and not set("_{}") & set(screen.said("card"))


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_no_press_breaks_the_screen(screen, game):
    chance = random.Random(game)
    screen.press(f"game:{game}")
    for _ in range(40):
        parts = screen.screen.parts
        key = chance.choice([key for key, part in parts.items() if part in screen.screen.stops()])
        if isinstance(parts[key], QLineEdit):
            screen.fill(key, chance.choice(["0", "3", "999", "x", " "]))
        elif (
            key not in ("back", "more", "try") and not key.startswith("game:") and not key.endswith(":other")
        ):
            screen.press(key)
        if menu := QApplication.activePopupWidget():
            chance.choice(menu.actions()).trigger()
            menu.close()
        if screen.screen.question:
            screen.press("answer:1")
        assert isinstance(screen.screen, HouseRulesPage)
        assert all(screen.screen.rect().contains(part.geometry()) for part in screen.screen.parts.values())
