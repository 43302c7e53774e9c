"""The desk: one player's cards, tools and buttons while they draw."""

from msgspec.structs import replace

from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import offers
from cosmos_gui.present.commands import PassCommand
from cosmos_gui.present.screen import Action, Confirmation, Prefs, Screen, ScreenPart
from cosmos_gui.present.universe import cards, drawing_words
from cosmos_gui.present.universe import drawing_commands as commands
from cosmos_gui.present.universe.cards import Card
from cosmos_gui.present.universe.ink_box import InkBox, ink_box
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.held import Tool
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe


class FirstSteps(ScreenPart, frozen=True):
    """What a page says and shows as soon as a card is tapped, before any answer is back."""

    option: str
    draw_big: str
    on_sheet: bool  # Whether it is drawn where it goes, even by a player who likes to draw big.


class DeskBody(ScreenPart, frozen=True):
    cards: tuple[Card, ...]
    first_steps: tuple[FirstSteps, ...]
    option: str | None
    tag: str
    tools: tuple[Action, ...]
    mend: Action | None
    undo: Action
    more: tuple[Action, ...]
    # The main button is one of these. A page knows which sooner than the laptop does.
    place_it: Action
    done: Action
    throw_away: Confirmation
    inks: InkBox


def begin(snapshot: Snapshot[Universe]) -> Turn:
    """A move that was taken back is most often wanted somewhere else."""
    turn = snapshot.turn
    assert isinstance(turn, Turn)
    return (turn.use("drag") if not snapshot.held and turn.kept.begun else turn).judged()


def scene(screen: Screen, turn: Turn, prefs: Prefs) -> Screen:
    about = tr("Show the sheet, and say where the drawing goes.")
    place_it = Action("place", tr("Place it"), commands.ShowSheet(), primary=True, about=about)
    done = Action("done", tr("Done"), commands.FinishDrawing(), primary=True, enabled=not turn.kept.empty)
    throw_away = Confirmation(tr("Passing throws your drawing away. Are you sure?"), tr("Pass"))
    body = DeskBody(
        tuple(_card(turn, option) for option in turn.view.offers),
        tuple(_first_steps(turn, option) for option in turn.view.offers),
        turn.option,
        drawing_words.tag(turn, prefs.hints),
        tools(turn, prefs),
        _mend(turn),
        Action("undo", tr("Undo"), commands.UndoStroke(), enabled=turn.can_undo, icon="undo"),
        more(turn),
        place_it,
        done,
        throw_away,
        ink_box(turn),
    )
    return replace(
        screen,
        line=drawing_words.line(turn, prefs.hints),
        tone=drawing_words.tone(turn),
        actions=(*_coach(turn, prefs), _pass(turn, throw_away), place_it if turn.wants_sheet else done),
        body=body,
    )


def _card(turn: Turn, option: str) -> Card:
    prospect = turn.prospects.get(option)
    full = bool(prospect and prospect.full)
    note = tr("No room") if full else f"{prospect.worth:+}" if prospect and turn.young else ""
    return cards.card(turn.view, turn.seat, turn.view.offers[option], note, full)


def _first_steps(turn: Turn, option: str) -> FirstSteps:
    blank, prospect = Draft(turn.view, turn.seat, turn.view.offers[option]), turn.prospects.get(option)
    full = prospect and prospect.full
    line = drawing_words.no_room(blank, turn.has_room) if full else drawing_words.draw_big(blank)
    return FirstSteps(option, line, blank.kind.form == "belt")


def _coach(turn: Turn, prefs: Prefs) -> tuple[Action, ...]:
    if turn.ghost:
        return (Action("coach", tr("Take the suggestion"), commands.TakeSuggestion(), icon="tick"),)
    return offers.suggest(prefs)


def _pass(turn: Turn, throw_away: Confirmation) -> Action:
    ask = None
    if turn.kept.begun:
        ask = throw_away
    elif turn.has_room and len(turn.view.offers) == 1:
        ask = Confirmation(tr("You would begin with no star. Are you sure?"), tr("Pass"))
    elif turn.has_room:
        ask = Confirmation(tr("One of the cards still has room. Are you sure?"), tr("Pass"))
    return Action("pass", tr("Pass"), PassCommand(), about=tr("Draw nothing this round."), ask=ask)


def tools(turn: Turn, prefs: Prefs) -> tuple[Action, ...]:
    def tool(name: Tool, icon: str, text: str, about: str, big: bool = False) -> Action:
        # The eraser works wherever the player is.
        command = commands.UseTool(tool=name, big=None if name == "erase" else big)
        on = turn.tool == name and (name == "erase" or turn.big == big)
        return Action("tool:pad" if big else f"tool:{name}", text, command, about=about, icon=icon, on=on)

    sketch = tr("Sketch") if prefs.at_laptop else tr("On sheet")
    return (
        tool("sketch", "pen", sketch, tr("Draw freehand, in as many strokes as you like.")),
        tool("sketch", "pad", tr("Draw big"), tr("Draw large, then say where it goes."), big=True),
        tool("drag", "drag", tr("Place"), tr("Place the key's picture, or move and turn your sketch.")),
        tool("doodle", "doodle", tr("Doodle"), tr("Decorate anywhere. It takes no room.")),
        tool("erase", "eraser", tr("Eraser"), tr("Rub out strokes of the drawing in hand.")),
    )


def _mend(turn: Turn) -> Action | None:
    if not turn.kept.outline or turn.ready or turn.full:
        return None
    about = tr("Resize or nudge the drawing into a legal place close by.")
    return Action("mend", tr("Make it fit"), commands.MakeItFit(), about=about, icon="wand")


def more(turn: Turn) -> tuple[Action, ...]:
    shade = tr("Hide where it fits") if turn.shading else tr("Where does it fit?")
    clear = tr("Start this drawing again")
    return (
        Action("shade", shade, commands.Shade(not turn.shading), enabled=turn.picked, icon="room"),
        Action("redo", tr("Redo"), commands.RedoStroke(), enabled=turn.can_redo, icon="redo"),
        Action("clear", clear, commands.ClearDrawing(), enabled=not turn.kept.blank, icon="clear"),
    )
