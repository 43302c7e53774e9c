"""Skies with no turns: the editor, and the score pad for the real box. A die is three taps or keys."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.easel import CENTRE, grid, inset
from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.game import Player, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.twinkle import wording
from cosmos_gui.twinkle.pad import Pad
from cosmos_gui.twinkle.rules import SIDES
from cosmos_gui.twinkle.sky import DICE, ROOTS, Sky
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.screen import ARROWS
from cosmos_gui.ui.kit.tile import ENTER, Action
from cosmos_gui.ui.play import plan
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_screen import GameScreen
from cosmos_gui.ui.play.sitting import PadSitting
from cosmos_gui.ui.play.typed_face import TypedFace
from cosmos_gui.ui.twinkle import pad_scores, pieces
from cosmos_gui.ui.twinkle.graph import Graph, Scene

_COLOUR_KEYS = {"y": "yellow", "b": "blue", "k": "black", "r": "red", "g": "green", "p": "purple"}


class Editor(GameScreen):
    graph: Graph

    def __init__(self, shell: Frame, sitting: PadSitting) -> None:
        super().__init__(shell, sitting)
        self.table = sitting.table
        self.seat = 0
        self.lit: str | None = None
        self._chosen = ROOTS[0]
        self._adding: str | None = None  # A die that waits for its value.
        self._colour: str | None = None  # A typed colour that waits for its sides.
        self._relinking = False
        self._carried: QPointF | None = None
        self._typed = TypedFace()
        self._note = ""

    @property
    def pad(self) -> Pad:
        return self.table.state

    @property
    def _sky(self) -> Sky:
        return self.pad.skies[self.seat]

    def follow(self) -> None:
        self.seat = min(self.seat, len(self.pad.players) - 1)
        if self._chosen not in self._sky.lines:
            self._chosen = ROOTS[0]

    def _light(self, category: str, on: bool) -> None:
        self.lit = category if on else None
        self.refresh()

    def _rest(self) -> None:
        self._adding = self._colour = None
        self._relinking = self._typed.waiting = False
        self._note = ""

    def _edit(self, change: Callable[[], Pad]) -> None:
        self._rest()
        try:
            self.table.edit(change())
        except Refused as refused:
            self._note = refused.refusal.message
        self.refresh()

    def _restyle(self, seat: int, **changes: Any) -> None:
        self._edit(partial(self.pad.restyled, seat, **changes))

    def _turn_to(self, seat: int) -> None:
        self._rest()
        self.seat, self._chosen = seat % len(self.pad.players), ROOTS[0]
        self.refresh()

    def _add_seat(self) -> None:
        players = self.pad.players
        self._edit(partial(self.pad.seated, (*players, Player(plan.person_name(len(players))))))
        self._turn_to(len(players))

    def _tap_star(self, name: str) -> None:
        if self._relinking:
            self._relink(self._chosen, name)
            return
        self._chosen, self._note = name, ""
        self.refresh()

    def _relink(self, name: str, parent: str) -> None:
        """The die and all under it are freed to find new places."""
        moving = {name, *(star.id for star in self._sky.under(name))}
        shape = {star: at for star, at in self.pad.players[self.seat].shape.items() if star not in moving}
        self._edit(lambda: self.pad.relinked(self.seat, name, parent).restyled(self.seat, shape=shape))

    def _tap_die(self, die: str) -> None:
        again = die == self._adding
        self._rest()
        self._adding = None if again else die
        self.refresh()

    def _drag_die(self, die: str, on_screen: QPointF, dropped: bool) -> None:
        parent = self.graph.parent_at(on_screen)
        self._adding, self._carried = die, None if dropped else on_screen
        self.graph.aim(None if dropped else parent)
        if dropped and parent:
            self._chosen = parent
        self.refresh()

    @property
    def _valued_die(self) -> str | None:
        """The die that a value would be for: the one being added, or else the chosen one."""
        star = self._sky.stars.get(self._chosen)
        return self._adding or (star.die if star else None)

    def _give(self, value: int) -> None:
        pad, seat = self.pad, self.seat
        if self._adding:
            self._edit(partial(pad.added, seat, self._adding, value, self._chosen))
        else:
            self._edit(partial(pad.revalued, seat, self._chosen, value))

    def _delete(self) -> None:
        if star := self._sky.stars.get(self._chosen):
            self._chosen = star.on
            self._edit(partial(self.pad.removed, self.seat, star.id))

    def _start_relinking(self) -> None:
        self._adding, self._relinking = None, not self._relinking
        self.refresh()

    def key(self, event: QKeyEvent) -> bool:
        key, letter = event.key(), event.text().lower()
        if letter in _COLOUR_KEYS:
            self._rest()
            self._colour = _COLOUR_KEYS[letter]
        elif self._typed.wants(event):
            self._type_number(event)
        elif key in ARROWS and self.window().focusWidget() is self:
            self._chosen = self.graph.neighbour(self._chosen, *ARROWS[key])
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp) or letter == "n":
            self._turn_to(self.seat + (-1 if key == Qt.Key.Key_PageUp else 1))
        elif key == Qt.Key.Key_Escape or (key == Qt.Key.Key_Backspace and (self._adding or self._colour)):
            self._rest()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._delete()
        else:
            return key in ENTER  # A habit of pressing Enter must not end the game.
        self.refresh()
        return True

    def _type_number(self, event: QKeyEvent) -> None:
        die = self._valued_die
        if self._colour:
            number = self._typed.face(event, SIDES[-1])
            if (sides := 12 if number == 2 else number) in SIDES:
                self._adding, self._colour = f"{self._colour} d{sides}", None
        elif die and (value := self._typed.face(event, sides_of(die))):
            if value <= sides_of(die):
                self._give(value)
            else:
                self._note = tr("The {die} has no face {face}.", die=die, face=value)

    def _prompt(self) -> str:
        if self._note:
            return self._note
        if self._relinking:
            return tr("Tap the star that it should hang from.")
        if self._colour:
            return tr("How many sides has the {colour} die?", colour=tr(self._colour))
        if self._typed.waiting:
            return tr("1, 10, 11 or 12? Press Space for 1.")
        if self._adding:
            return tr("What does the {die} show?", die=wording.die_name(self._adding))
        return tr("Tap a star, then the die that hangs from it, then its value.")

    def compose(self, head: QRectF, body: QRectF) -> None:
        pad = self.pad
        dice, middle, side = self.sides(body, 284, 0, 264)
        grid_box, tray = rows(dice, 0, 236)
        free = set(DICE) - {star.die for sky in pad.skies for star in sky}
        pieces.supply(
            self, grid_box, pad.rules, free, {}, [self._adding or ""], self._tap_die, self._drag_die
        )
        self._tray(tray)
        night, strip = rows(middle, 0, 132)
        self._build_sky(night)
        cells = grid(strip, pad.rules.play.most_players, 1)
        for seat, (player, cell) in enumerate(zip(pad.players, cells)):
            pieces.seat_card(self, cell, pad, seat, player, seat == self.seat, partial(self._turn_to, seat))
        if len(pad.players) < len(cells):
            self.button(
                "add", cells[len(pad.players)], tr("Add a player"), self._add_seat, "quiet", icon="plus"
            )
        pad_scores.build(self, side, self.table, self.seat, self._light)
        if self._adding and self._carried is not None:
            pieces.carried(self, self._adding, None, self._carried)
        more: list[tuple[str, Action]] = []
        if len(pad.players) > 1:
            more.append(
                (
                    tr("Remove {name}", name=self.name(self.seat)),
                    partial(self._edit, partial(_without, pad, self.seat)),
                )
            )
        self.bar(
            head, tr("Score our game") if self.table.kind == SCORE_PAD else tr("Editor"), self._prompt(), more
        )

    def _build_sky(self, box: QRectF) -> None:
        pad, seat, player = self.pad, self.seat, self.pad.players[self.seat]
        faults = {name: " ".join(message for _, message in found) for name, found in pad.faults(seat).items()}
        score, restyle = pad.score(seat), partial(self._restyle, seat)
        lit = score.pieces(self.lit) if self.lit else None
        scene = Scene(
            seat, pad.rules, self._sky, player.shape, score, faults=faults, chosen=self._chosen, lit=lit
        )
        self.graph = pieces.sky(self, box, scene, player.title, self._tap_star, restyle)
        self.graph.relinked = self._relink
        name = columns(rows(inset(box, 10), 36, 0)[0], 210, 0)[0]
        self.field(
            f"name:{seat}",
            name,
            tr("Player's name"),
            player.name,
            lambda text: restyle(name=text.strip() or plan.person_name(seat)),
            most=30,
        ).raise_()

    def _tray(self, box: QRectF) -> None:
        self.card("tray", box)
        values, actions = rows(inset(box, 10), 0, 42)
        die, star = self._valued_die, None if self._adding else self._sky.stars.get(self._chosen)
        for value, cell in enumerate(grid(values, 4, 3, 5), 1):
            possible = bool(die and value <= sides_of(die))
            self.button(
                f"value:{value}",
                cell,
                str(value),
                partial(self._give, value),
                on=bool(star and star.value == value),
                enabled=possible,
            )
        if star is None:
            words = tr("Keys: arrows pick a star; y b k r g p, the sides, the value. n is the next player.")
            self.text("keys", actions, words, 13, "muted", CENTRE)
            return
        relink, delete = columns(actions, 0, 0)
        about = tr(
            "Hang this die, and all that grows from it, from another star. Dragging it there works too."
        )
        self.button(
            "relink",
            relink,
            tr("Re-link"),
            self._start_relinking,
            icon="link",
            about=about,
            on=self._relinking,
        )
        self.button(
            "delete",
            delete,
            tr("Delete"),
            self._delete,
            icon="clear",
            about=tr("What grew from it moves up to its parent."),
        )


def _without(pad: Pad, seat: int) -> Pad:
    layout = pad.layout
    own = (
        replace(m, winners=tuple(s - (s > seat) for s in m.winners if s != seat)) for m in layout.own_missions
    )
    pad = pad.changed(skies=layout.skies[:seat] + layout.skies[seat + 1 :], own_missions=tuple(own))
    return pad.seated(pad.players[:seat] + pad.players[seat + 1 :])
