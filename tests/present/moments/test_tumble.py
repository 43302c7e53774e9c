"""Which dice tumble."""

from cosmos_gui.host.game import requests as asks
from cosmos_gui.present import games
from cosmos_gui.universe.engine.moves import DICE, Pass
from tests.tools import play
from tests.tools.hosting import Hosted


def opened():
    return Hosted(play.table("universe", 2, fixed_length=True)).play(0, Pass(0)).play(1, Pass(1))


def tumble(hosted, seat=0):
    snapshot = hosted.view(seat)
    return games.presenter_of(snapshot).tumble(snapshot)


def test_the_apps_throw_tumbles_once_for_everybody_and_each_die_has_a_card():
    hosted = opened().roll()
    thrown, state = tumble(hosted), hosted.table.state
    assert {die.die: die.face for die in thrown.dice} == state.roll.dice
    assert {die.home for die in thrown.dice} == set(state.offers)
    hosted.play(1, Pass(1))
    assert tumble(hosted) == tumble(hosted, None) == thrown
    assert tumble(hosted.play(0, Pass(0))) is None
    assert tumble(hosted.roll()).occasion != thrown.occasion


def test_real_dice_an_undo_and_a_reopened_game_do_not_tumble():
    real = opened()
    assert real.ask(None, asks.EnterDice, dict.fromkeys(DICE, 1)) is None
    assert tumble(real) is None
    undone = opened().roll()
    assert tumble(Hosted(undone.table)) is None
    undone.play(0, Pass(0)).play(1, Pass(1))
    assert undone.ask(None, asks.Undo) is None
    assert undone.table.state.phase == "draw" and tumble(undone) is None
