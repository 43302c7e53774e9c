"""Who hears what."""

from collections import Counter

from cosmos_gui.core.game import Throw
from cosmos_gui.host.game.requests import LAPTOP, Seat
from cosmos_gui.present import games
from cosmos_gui.present.screen import Prefs
from cosmos_gui.sound import synthesis
from tests.tools import play
from tests.tools.hosting import Hosted


def heard_in_a_game(game, window_open):
    """By each device, how often each sound was new."""
    table, heard = play.table(game, 3, **({"rounds": 2} if game == "universe" else {})), {}
    viewers = {seat: (Seat(seat), Prefs(window_open=window_open)) for seat in range(3)}
    viewers |= {"laptop": (LAPTOP, Prefs(at_laptop=True))} if window_open else {}
    while not table.state.over:
        waiting = table.state.waiting
        table.play(table.thinker(waiting[0], "medium")().choice if waiting else Throw(table.game.common_dice))
        host = Hosted(table).host
        for device, (viewer, prefs) in viewers.items():
            snapshot = host.view(viewer)
            heard.setdefault(device, set()).update(
                games.present(snapshot, games.begin(snapshot, prefs), prefs).cues
            )
    return {device: Counter(cue.sound for cue in cues) for device, cues in heard.items()}


def test_the_laptop_makes_the_tables_sounds_and_phones_only_call_their_owners():
    heard = heard_in_a_game("universe", True)
    assert (heard["laptop"]["dice"], heard["laptop"]["finale"]) == (2, 1) and heard["laptop"]["reveal"] >= 2
    assert "wanted" not in heard["laptop"]
    assert all(set(heard[seat]) == {"wanted"} for seat in range(3))


def test_with_no_window_one_phone_makes_them():
    heard = heard_in_a_game("twinkle", False)
    assert {"dice", "twinkle", "finale", "wanted"} <= set(heard[0]) <= set(synthesis.NAMES)
    assert set(heard[1]) == set(heard[2]) == {"wanted"}
