"""The score pad on a phone: each player enters their own sky."""

from collections.abc import Callable

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import label, tr
from cosmos_gui.present import scores
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.layout import arrange, bud
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS
from cosmos_gui.web.seat_proxy import ScorePadProxy
from cosmos_gui.web.views import skies
from cosmos_gui.web.views.parts import Header, KeyLine, Parts
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.seat import Command, Word, decoder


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


_COMMANDS = decoder(TapDie | TapValue | TapStar | Hang | RubOut)


class ScorePadView:
    def __init__(self, proxy: ScorePadProxy) -> None:
        self._proxy, self._pictures = proxy, Pictures()
        self._pencil = Pencil.begin(proxy.pad(), proxy.seat)

    def handle(self, event: bytes, event_id: str) -> None:
        step = _step(_COMMANDS.decode(event))

        def change(pad: ScorePad) -> ScorePad:
            self._pencil = step(self._pencil.on(pad))
            return self._pencil.pad

        self._proxy.edit(change)

    def parts(self) -> Parts:
        pad, pictures = self._proxy.pad(), self._pictures
        pencil = self._pencil.on(pad)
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
            "key": skies.key(pictures, pad.rules, score),
            "goals": skies.goals(pad.rules, pad.missions, pad.skies, pad.players, seat),
            "score": [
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
