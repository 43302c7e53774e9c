"""The score pad on a phone: each player enters their own sky."""

from collections.abc import Callable

from msgspec.structs import replace

from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.core.words import label, tr
from cosmos_gui.host.game import requests
from cosmos_gui.host.game.score_pad import ScorePadSnapshot
from cosmos_gui.present import scores
from cosmos_gui.present.screen import KeyLine
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.layout import arrange, bud
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import skies
from cosmos_gui.web.views.parts import Header, Parts
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.seat import Command, Word, decoder
from cosmos_gui.web.views.small_pictures import for_the_page


class TapDie(Command, frozen=True, tag="die"):
    die: Word


class TapValue(Command, frozen=True, tag="value"):
    value: int


class TapStar(Command, frozen=True, tag="star"):
    star: Word


class Hang(Command, frozen=True, tag="hang"):
    star: Word


class RubOut(Command, frozen=True, tag="erase"):
    pass


class WhoWon(Command, frozen=True, tag="finish"):
    pass


_COMMANDS = decoder(TapDie | TapValue | TapStar | Hang | RubOut | WhoWon)


class ScorePadView:
    def __init__(self, proxy: SeatProxy[ScorePadSnapshot]) -> None:
        self._proxy, self._pictures, self._note = proxy, Pictures(), ""

    def _pencil(self, snapshot: ScorePadSnapshot) -> Pencil:
        return replace(snapshot.turn or Pencil(snapshot.state, self._proxy.seat), note=self._note)

    def handle(self, event: bytes, event_id: str) -> None:
        """Taps come faster than their answers, so each is for the sky as it stands."""
        command, snapshot = _COMMANDS.decode(event), self._proxy.snapshot()
        request: requests.Request = requests.Finish(snapshot.prompt, event_id)
        if not isinstance(command, WhoWon):
            pencil = _step(command)(self._pencil(snapshot))
            self._note = "" if snapshot.state.over else pencil.note
            request = (
                requests.Hold(snapshot.prompt, event_id, pencil.held)
                if pencil.pad == snapshot.state
                else requests.EditSky(snapshot.prompt, event_id, pencil.pad, pencil.held)
            )
        if isinstance(answer := self._proxy.ask(request), Refusal):
            raise Refused(answer.reason, answer.message)

    def parts(self) -> Parts:
        pencil, pictures = self._pencil(self._proxy.snapshot()), self._pictures
        pad = pencil.pad
        seat, sky, subject, score = pencil.seat, pencil.sky, pencil.subject, pad.score(pencil.seat)
        places = arrange(sky, {}, pencil.elsewhere)
        buds = [
            {"id": bud(star), "star": star, "name": tr("Move it to {star}", star=skies.named(sky, star))}
            for star in pencil.elsewhere
        ]
        line = scores.headline(pad) if pad.over else pencil.prompt
        status = tr("Score pad · {tally}", tally=pad.tally(seat))
        return {
            "table": Header("pencil", status, line, seat=seat, score=str(score.total)),
            "key": for_the_page(pictures, pad.rules, skies.key(pictures, pad.rules, score)),
            "goals": skies.goals(pad.rules, pad.missions, pad.skies, pad.players, seat),
            "earned": [
                KeyLine(label(name), points=str(points)) for name, points in score.points.items() if points
            ],
            "sky": skies.own(pictures, pad.rules, sky, score, places),
            "supply": [
                {"id": die, "name": wording.die_name(die), "picture": pictures.die(die), "there": True}
                for die in DICE
            ],
            "pencil": {
                "die": pencil.die,
                "faces": pencil.faces,
                "marked": pencil.chosen or (subject.id if subject else None),
                "ghost": pictures.die(subject.die, subject.value) if subject else "",
                "buds": buds,
                "roots": [{"id": root, "name": skies.named(sky, root)} for root in ROOTS],
                "faults": [message for found in pad.faults(seat).values() for _, message in found],
            },
        }

    def file(self, name: str) -> tuple[bytes, str] | None:
        return self._pictures.file(name)

    def upload(self, name: str, data: bytes) -> object:
        raise Refused("not_available", tr("This seat takes no photo."))


def _step(command: Command) -> Callable[[Pencil], Pencil]:
    match command:
        case TapDie(die=die):
            return lambda pencil: pencil.tap_die(die)
        case TapValue(value=value):
            return lambda pencil: pencil.tap_value(value)
        case TapStar(star=star):
            return lambda pencil: pencil.tap_star(star)
        case Hang(star=star):
            return lambda pencil: pencil.hang(star)
    return Pencil.erase
