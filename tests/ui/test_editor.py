from PySide6.QtCore import QPointF, Qt

from cosmos_gui.cli.report import report

SKY = [
    ("left", "black d8", 7),
    ("black d8", "red d12", 5),
    ("red d12", "yellow d4", 3),
    ("black d8", "purple d6", 4),
    ("left", "green d6", 2),
    ("right", "blue d10", 9),
    ("right", "blue d4", 1),
]


def build(app, dice):
    for parent, die, value in dice:
        app.press(f"graph/{parent}", die, f"value:{value}")


def parents(app):
    return {star.id: star.on for star in app.state.skies[0]}


def test_three_taps_a_die_build_a_sky_of_fifteen_points_that_reopens(app):
    app.press("editor")
    build(app, SKY)
    assert app.part("seat:0").accessibleName().endswith(": 15")
    app.press("home", "continue")
    assert app.state.score(0).total == 15
    assert report(app.window.saver.path)["players"][0]["total"] == 15


def test_the_keyboard_is_as_quick(app):
    app.press("score pad")
    app.type(
        "k87",
        Qt.Key.Key_Left,
        "r1211",
        Qt.Key.Key_Return,
        Qt.Key.Key_Right,
        Qt.Key.Key_Right,
        "b01 ",
        "n",
        "y43",
    )
    assert [(s.die, s.value, s.on) for s in app.state.skies[0]] == [
        ("black d8", 7, "left"),
        ("red d12", 11, "black d8"),
        ("blue d10", 1, "right"),
    ]
    assert [star.die for star in app.state.skies[1]] == ["yellow d4"]


def test_a_subtree_is_relinked_as_one_and_no_cycle_can_be_made(app):
    app.press("editor")
    build(app, SKY[:3])
    before = parents(app)
    app.press("graph/black d8", "relink", "graph/yellow d4")
    assert parents(app) == before and "own branch" in app.said()
    start = app.middle("graph/red d12")
    app.stroke([start, start + QPointF(20, 20), app.middle("graph/right")])
    assert parents(app) == before | {"red d12": "right"}
    app.press("undo")
    assert parents(app) == before
    app.press("redo", "graph/red d12", "delete")
    assert parents(app) == {"black d8": "left", "yellow d4": "right"}


def test_broken_rules_are_marked_and_lose_no_work(app):
    app.press("editor")
    build(
        app, [("left", "red d6", 2), ("red d6", "blue d6", 5), ("left", "green d4", 1), ("left", "red d6", 3)]
    )
    assert len(app.state.skies[0]) == 4
    assert "not lower" in app.part("graph/blue d6").accessibleDescription()
    assert "too many" in app.part("graph/red d6 #2").accessibleDescription()
    assert "used twice" in app.part("graph/red d6").accessibleDescription()


def test_a_die_can_be_dragged_from_the_supply(app):
    app.press("editor")
    app.drag("green d12", lambda: app.middle("graph/right"))
    app.press("value:11")
    assert parents(app) == {"green d12": "right"}


def test_the_score_pad_from_names_to_the_next_game(app):
    app.press("score pad")
    app.fill("name:0", "Gold")
    build(app, SKY)
    app.press("missions", "lowest_sum", "add", "points:0:more", "won:0:1", "done")
    assert [app.state.score(seat).total for seat in (0, 1)] == [18, 4]
    app.press("counted", "points:red:more")
    app.fill("points:yellow", "10")
    assert app.state.score(0).total == 18 - 2 + 1 + 9
    app.press("reset:yellow", "finish")
    assert app.said() == "Gold wins, with 17 points!"
    app.press("rematch")
    assert app.state.players[0].name == "Gold" and not len(app.state.skies[0])


def test_removing_a_player_keeps_the_others_skies_and_wins(app):
    app.press("score pad", "add")
    build(app, SKY[:1])
    app.press("missions", "add", "won:0:2", "done", "seat:0")
    app.choose("more", "Remove")
    assert [app.state.score(seat).total for seat in (0, 1)] == [0, 3 + 3]
