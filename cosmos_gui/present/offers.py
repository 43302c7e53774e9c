"""Actions and notices that are the same in every game."""

from collections.abc import Sequence
from typing import Any

from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands, pace
from cosmos_gui.present.screen import Action, Confirmation, Notice, Prefs


def take_back(snapshot: Snapshot[Any]) -> tuple[Action, ...]:
    if snapshot.take_back == "no":
        return ()
    asking = snapshot.seat in snapshot.asking
    text = tr("Asking the table…") if asking else tr("Take my move back")
    return (Action("take_back", text, commands.TakeBackCommand(), enabled=not asking),)


def suggest(prefs: Prefs) -> tuple[Action, ...]:
    action = Action("coach", tr("Suggest a move"), commands.SuggestCommand(), icon="bulb")
    return (action,) if prefs.coach else ()


def usual_roll(snapshot: Snapshot[Any], dice: Sequence[str], primary: bool = True) -> Action:
    """At the laptop."""
    real = snapshot.setup.real_dice
    text = tr("Enter the roll") if real else tr("Roll")
    return Action("roll", text, commands.LaptopRollCommand(tuple(dice), real), primary)


def other_roll(snapshot: Snapshot[Any], dice: Sequence[str]) -> Action:
    """Real dice for once at a table that uses the app's, or the other way round."""
    real = not snapshot.setup.real_dice
    text = tr("Enter real dice for this roll") if real else tr("Let the app roll this once")
    return Action("other roll", text, commands.LaptopRollCommand(tuple(dice), real))


def skip(snapshot: Snapshot[Any], seat: int) -> Action:
    text = tr("Skip {name}", name=snapshot.players[seat].name)
    return Action(f"skip:{seat}", text, commands.SkipCommand(seat))


def menu(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Action, ...]:
    if snapshot.seat is None:
        return _laptop_menu(snapshot, prefs)
    if prefs.at_laptop:
        return ()
    hints = Action("hints", tr("Hints"), commands.HintsCommand(not prefs.hints), on=prefs.hints)
    return (*take_back(snapshot), *[hints] * (not snapshot.state.over))


def _laptop_menu(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Action, ...]:
    entries = [
        Action(
            f"consent:{seat}",
            tr("Let {name} take their move back", name=snapshot.players[seat].name),
            commands.ConsentCommand(seat, True),
        )
        for seat in snapshot.asking
        if seat in prefs.on_phones
    ]
    if dice := snapshot.dice_to_enter:
        entries.append(Action("enter roll", tr("Enter the roll"), commands.LaptopRollCommand(dice, True)))
    if snapshot.correctable:
        entries.append(Action("correct", tr("Correct the roll"), commands.CorrectRollCommand()))
    return (*entries, *pace.nudge(snapshot, prefs))


def notices(snapshot: Snapshot[Any], prefs: Prefs) -> tuple[Notice, ...]:
    if snapshot.seat is not None:
        refused = Notice("refused", tr("The table said no, so your move stands."), "bad")
        late = Notice(
            "overtaken", tr("The game went on before the table answered, so your move stands."), "bad"
        )
        return (
            *[refused] * snapshot.refused_back,
            *[late] * snapshot.overtaken_back,
            *pace.notices(snapshot, prefs),
        )
    return tuple(
        Notice(
            f"consent:{seat}",
            tr(
                "{name} has seen something new, and asks to take their move back. Does the table agree?",
                name=snapshot.players[seat].name,
            ),
            answers=(
                Action("agree", tr("We agree"), commands.ConsentCommand(seat, True)),
                Action("refuse", tr("No"), commands.ConsentCommand(seat, False)),
            ),
        )
        for seat in snapshot.asking
        if seat in prefs.on_phones
    )


def undo_question(snapshot: Snapshot[Any], seat: int | None) -> Confirmation:
    """Before the laptop undoes what has been seen. `seat` made that move."""
    if seat is None:
        return Confirmation(tr("Does the table agree to go back on that?"), tr("We agree"))
    text = tr(
        "Does the table agree to take back {name}'s move? The history will note it, and the same "
        "dice will come again.",
        name=snapshot.players[seat].name,
    )
    return Confirmation(text, tr("We agree"))
