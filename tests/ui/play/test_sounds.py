from PySide6.QtCore import Qt

from tests.ui.hands import loop


def test_a_verdict_sounds_once_at_the_chosen_volume_and_not_when_sound_is_off(app, turn, heard):
    turn()
    app.choose("more", "Settings")
    app.tab_to("volume")
    app.type(Qt.Key.Key_Left, Qt.Key.Key_Left)
    app.press("back", "option:blue")
    heard.clear()
    app.sketch(loop(35, 35, 11))
    app.until(lambda: heard)
    app.screen.refresh()
    app.rest(0.05)
    assert heard == [("refused", 0.5)]
    app.choose("more", "Settings")
    app.press("sound", "back")
    app.sketch(loop(36, 36, 10))
    app.rest(0.05)
    assert len(heard) == 1


def test_a_roll_sounds_and_opening_the_game_again_does_not(app, seat, heard):
    seat("twinkle", "Red")
    app.press(*app.state.supply[:3], "roll")
    app.until(lambda: heard)
    app.press("home", "continue")
    app.part("graph")
    app.rest(0.05)
    assert [sound for sound, _ in heard] == ["dice"]
