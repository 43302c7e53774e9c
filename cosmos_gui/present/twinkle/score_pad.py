"""The score pad: names, missions, skies, winner. A phone enters its own sky, and the laptop anybody's."""

from typing import Any, Literal

from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.host.game import requests
from cosmos_gui.present import results
from cosmos_gui.present.commands import AnyTimeCommand, Command, SeatCommand, Word, not_now
from cosmos_gui.present.presenter import Presenter, Wanted
from cosmos_gui.present.screen import Action, Confirmation, Cue, KeyLine, Picture, Prefs, Screen, ScreenPart
from cosmos_gui.present.twinkle import pieces
from cosmos_gui.present.twinkle.pieces import Branch, MissionDeck, NamedStar, OfferedDie
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import OwnMission, ScorePad
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import DICE


# Taps come faster than their answers, so each is for the sky as it stands.
class EnterDie(AnyTimeCommand, frozen=True, tag="die"):
    die: Word


class EnterValue(AnyTimeCommand, frozen=True, tag="value"):
    value: int


class ChooseStar(AnyTimeCommand, frozen=True, tag="star"):
    star: Word


class HangFrom(AnyTimeCommand, frozen=True, tag="hang"):
    star: Word


class RubOut(AnyTimeCommand, frozen=True, tag="erase"):
    pass


class ChooseMission(AnyTimeCommand, frozen=True, tag="mission"):
    id: Word
    on: bool


class SettleMissions(AnyTimeCommand, frozen=True, tag="missions"):
    """Those that are chosen are all there were."""


class NameWinner(AnyTimeCommand, frozen=True, tag="finish"):
    pass


class PencilBody(ScreenPart, frozen=True):
    supply: tuple[OfferedDie, ...]
    die: str | None  # Waits for its value.
    faces: int
    stars: tuple[NamedStar, ...]
    marked: str | None  # The star that the next tap is about.
    ghost: Picture | None  # The die just entered, which could hang from the `elsewhere` instead.
    elsewhere: tuple[Branch, ...]
    fault: str
    rub_out: Action
    deck: MissionDeck
    missions: str  # The button that opens the deck.
    whole: bool  # Whether the sky has all its dice, and none is being changed.
    asking: bool  # Whether the missions are the next thing to settle.
    settle: Action


PadStep = Literal["names", "missions", "skies"]


def first_step(pad: ScorePad) -> PadStep:
    """At the laptop. A score pad that is under way opens at its skies."""
    return "skies" if any(map(len, pad.skies)) else "names"


def steps() -> dict[PadStep, str]:
    return {"names": tr("1  Names"), "missions": tr("2  Missions"), "skies": tr("3  Skies")}


def last_step() -> str:
    return tr("4  Winner")


def question(step: PadStep) -> str:
    return tr("Who played?") if step == "names" else missions_question()


def next_sky(pad: ScorePad, seat: int, on_phones: tuple[int, ...]) -> tuple[int, str] | None:
    """The next sky that the laptop has yet to fill, if there is one besides this, and the button to it."""
    count, rounds = len(pad.players), pad.rules.play.rounds
    later = ((seat + step) % count for step in range(1, count))
    due = next((other for other in later if len(pad.skies[other]) < rounds and other not in on_phones), None)
    return None if due is None else (due, tr("Next: {name}", name=pad.players[due].name))


def about_seat(pad: ScorePad, seat: int, on_a_phone: bool) -> str:
    return tr("{tally} · on a phone", tally=pad.tally(seat)) if on_a_phone else pad.tally(seat)


def own_mission(rules: Rules) -> OwnMission:
    return OwnMission(tr("Our mission"), next((card.points for card in rules.missions.values()), 0))


def adding_a_mission() -> tuple[str, str]:
    return tr("Add a mission of our own"), tr(
        "For a card that is not here: give its name, its points and who won it."
    )


def about_winning(name: str) -> str:
    return tr("Press if {name} won this mission.", name=name)


def about_overruling(rules: Rules, category: str) -> str:
    rule = "" if category == "missions" else pieces.about_category(rules, category)
    return " ".join(filter(None, (rule, tr("Change the number to overrule it."))))


def overruled() -> str:
    return tr("Overruled. Press to go back to the app's count")


def twinkles_counted() -> tuple[str, str]:
    return tr("Twinkles already counted"), tr(
        "If you scored twinkles as they happened, they are left out here."
    )


def who_won(pad: ScorePad, primary: bool = True) -> Action:
    """It asks first if the skies leave room for doubt."""
    doubts = " ".join([*pad.doubts(), tr("Name a winner all the same?")])
    ask = Confirmation(doubts, tr("Go ahead")) if pad.doubts() else None
    return Action("finish", tr("Who won?"), NameWinner(), primary, ask=ask)


def settle_missions(pad: ScorePad) -> Action:
    chosen = pad.missions or pad.layout.own_missions
    text = tr("That is all of them") if chosen else tr("We had no missions")
    return Action("done", text, SettleMissions(), primary=True)


def missions_question() -> str:
    return tr("Which missions were in play? They can change the winner.")


def missions_chosen(pad: ScorePad, command: ChooseMission | SettleMissions) -> tuple[str, ...]:
    if isinstance(command, SettleMissions):
        return pad.missions
    return pieces.with_mission(pad.rules, pad.missions, command.id, command.on)


class ScorePadPresenter(Presenter[Any]):
    """Its snapshots are a score pad's. A seat's turn is its pencil, and the laptop has none."""

    kinds = ("pencil", "results")
    commands = (
        SeatCommand
        | EnterDie
        | EnterValue
        | ChooseStar
        | HangFrom
        | RubOut
        | ChooseMission
        | SettleMissions
        | NameWinner
    )

    def standing(self, snapshot: Any, prefs: Prefs) -> Screen:
        pad: ScorePad = snapshot.state
        seat = snapshot.seat
        screen = Screen(
            kind="pencil",
            status=tr("Score our game"),
            key=pieces.key(pad.rules, None if seat is None else pad.score(seat)),
            captions=tuple(self.caption(snapshot, shown) for shown in snapshot.boards),
        )
        if seat is not None:
            score = pad.score(seat)
            screen = replace(
                screen,
                status=tr("Score pad · {tally}", tally=pad.tally(seat)),
                goals=pieces.goals(pad, seat),
                menu=() if pad.over else (who_won(pad, primary=False),),
                score=str(score.total),
                earned=tuple(KeyLine(label(name), points=str(n)) for name, n in score.points.items() if n),
                earned_title=tr("Your score: {score}", score=score.total),
            )
        if not pad.over:
            return screen
        counted = results.results(pad, {})
        return replace(
            screen, kind="results", status=tr("Final scores"), line=counted.headline, results=counted
        )

    def cues(self, screen: Screen, snapshot: Any) -> tuple[Cue, ...]:
        return (Cue("finale", screen.line),) if screen.results else ()

    def scene(self, screen: Screen, snapshot: Any, turn: Pencil | None, prefs: Prefs) -> Screen:
        pad: ScorePad = snapshot.state
        if turn is None or pad.over:
            return screen
        pencil = turn.on(pad)
        seat, sky, subject = pencil.seat, pencil.sky, pencil.subject
        whole = len(sky) >= pad.rules.play.rounds
        asking = whole and not pad.missions_settled
        body = PencilBody(
            supply=pieces.supply(DICE, {}),
            die=pencil.die,
            faces=pencil.faces,
            stars=pieces.stars(pad, seat),
            marked=pencil.chosen or (subject.id if subject else None),
            ghost=Picture("die", subject.die, subject.value) if subject else None,
            elsewhere=tuple(
                Branch(star, tr("Move it to {star}", star=pieces.called(sky, star)))
                for star in pencil.elsewhere
            ),
            fault=next((message for found in pad.faults(seat).values() for _, message in found), ""),
            rub_out=Action(
                "erase", tr("Rub out"), RubOut(), enabled=bool(pencil.die or len(sky)), icon="eraser"
            ),
            deck=replace(pieces.deck(pad.rules, pad.missions), hint=missions_question()),
            missions=tr("Missions"),
            whole=whole and not (pencil.die or pencil.chosen),
            asking=asking,
            settle=settle_missions(pad),
        )
        busy = pencil.note or pencil.die or pencil.chosen
        return replace(
            screen,
            line=pencil.prompt if busy or not whole else _once_whole(pad),
            actions=(who_won(pad, primary=whole and not asking and not _unfinished(pad)),),
            body=body,
        )

    def act(self, snapshot: Any, turn: Pencil | None, command: Command, prefs: Prefs) -> tuple[Any, Wanted]:
        pad: ScorePad = snapshot.state
        match command:
            case NameWinner():
                return turn, requests.Finish("", "")
            case _ if pad.over:
                raise Refused(
                    "game_over", tr("The winner has been named. The laptop can reopen the score pad.")
                )
            case ChooseMission() | SettleMissions():
                return turn, requests.ChooseMissions("", "", missions_chosen(pad, command))
        if turn is None:
            raise not_now()
        pencil = _written(turn.on(pad), command)
        return pencil, None if pencil.pad == pad else requests.EditSky("", "", pencil.pad, pencil.held)


def _written(pencil: Pencil, command: Command) -> Pencil:
    match command:
        case EnterDie():
            return pencil.tap_die(command.die)
        case EnterValue():
            return pencil.tap_value(command.value)
        case ChooseStar():
            return pencil.tap_star(command.star)
        case HangFrom():
            return pencil.hang(command.star)
        case RubOut():
            return pencil.erase()
    raise not_now()


def _unfinished(pad: ScorePad) -> list[str]:
    return [player.name for player, sky in zip(pad.players, pad.skies) if len(sky) < pad.rules.play.rounds]


def _once_whole(pad: ScorePad) -> str:
    if not pad.missions_settled:
        return missions_question()
    if names := _unfinished(pad):
        return tr("Your sky is complete. Still to come: {names}.", names=listed(names))
    return tr("Every sky is complete. Who won?")
