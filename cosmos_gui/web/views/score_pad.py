"""The score pad on a phone: each player enters their own sky."""

from collections.abc import Callable

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import label, tr
from cosmos_gui.present import scores
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import Pad
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.layout import arrange, bud
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS
from cosmos_gui.web.seat_proxy import PadChair
from cosmos_gui.web.views import skies
from cosmos_gui.web.views.parts import Entry, Parts, Table
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.seat import Wish, Word, decoder


class TapDie(Wish, frozen=True, tag="die"):
    die: Word


class TapValue(Wish, frozen=True, tag="value"):
    value: int


class TapStar(Wish, frozen=True, tag="star"):
    star: Word


class Hang(Wish, frozen=True, tag="hang"):
    star: Word


class Erase(Wish, frozen=True, tag="erase"):
    pass


_WISHES = decoder(TapDie | TapValue | TapStar | Hang | Erase)


class PadView:
    def __init__(self, chair: PadChair) -> None:
        self._chair, self._pictures = chair, Pictures()
        self._pencil = Pencil.begin(chair.pad(), chair.seat)

    def handle(self, event: bytes, event_id: str) -> None:
        step = _step(_WISHES.decode(event))

        def change(pad: Pad) -> Pad:
            self._pencil = step(self._pencil.on(pad))
            return self._pencil.pad

        self._chair.edit(change)

    def parts(self) -> Parts:
        pad, pictures = self._chair.pad(), self._pictures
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
            "table": Table("pencil", status, line, seat=seat, score=str(score.total)),
            "key": skies.key(pictures, pad.rules, score),
            "goals": skies.goals(pad.rules, pad.missions, pad.skies, pad.players, seat),
            "score": [
                Entry(label(name), points=str(points)) for name, points in score.points.items() if points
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


def _step(wish: Wish) -> Callable[[Pencil], Pencil]:
    match wish:
        case TapDie(die=die):
            return lambda pencil: pencil.tap_die(die)
        case TapValue(value=value):
            return lambda pencil: pencil.tap_value(value)
        case TapStar(star=star):
            return lambda pencil: pencil.tap_star(star)
        case Hang(star=star):
            return lambda pencil: pencil.hang(star)
    return Pencil.erase
