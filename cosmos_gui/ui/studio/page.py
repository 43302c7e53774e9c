"""The studio's screen. The game goes on behind it."""

from collections import deque
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.paint.layers import is_slow
from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.requests import Request
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import games
from cosmos_gui.present.commands import Command
from cosmos_gui.present.studio import commands, state
from cosmos_gui.present.studio.occasions import painters
from cosmos_gui.present.studio.screen import LEAVE_AFTER, Naming, StudioScreen, studio_screen
from cosmos_gui.present.studio.state import Studio
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.painting import paint_box
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.game_page import GamePage
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.studio.subjects import content_of, subject_of
from cosmos_gui.ui.studio.surface import StudioSurface
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.work import LatestJob

Outcome = tuple[Studio, Request | None] | Refusal
# Each painter's tools and undo last as long as the game is open.
_STUDIOS: WeakKeyDictionary[LaptopClient[Any], dict[int, Studio]] = WeakKeyDictionary()
_Choice = commands.ChooseTool | commands.ChooseWidth | commands.ChooseColour
_ZOOMS = {"+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0}


class StudioPage(GamePage):
    surface: StudioSurface

    def __init__(self, shell: Frame, client: LaptopClient[Any], seat: int) -> None:
        super().__init__(shell, client)
        self.client, self.seat = client, seat
        self._studios = _STUDIOS.setdefault(client, {})
        self._queue: deque[commands.StudioCommand] = deque()
        self._searching = LatestJob(self)
        self._content, self._subject = content_of(self._snapshot, seat), subject_of(self._snapshot, seat)
        self._rested = QTimer(self, singleShot=True, interval=round(LEAVE_AFTER * 1000))
        self._rested.timeout.connect(self._give_way)
        self.studio = state.act(self._snapshot, self.studio, commands.OpenStudio(seat))[0]

    @property
    def studio(self) -> Studio:
        return self._studios.get(self.seat, Studio())

    @studio.setter
    def studio(self, studio: Studio) -> None:
        self._studios[self.seat] = studio

    @property
    def _snapshot(self) -> Snapshot[Any]:
        return self.client.of(self.seat)

    @property
    def lingers(self) -> bool:
        return True

    def follow(self) -> None:
        self.studio = state.following(self.studio, self._snapshot)
        if self._may_stay:
            self._rested.stop()
        elif not self._rested.isActive():
            self._rested.start()

    @property
    def _may_stay(self) -> bool:
        return self.seat in painters(self.client.laptop, self.prefs)

    def _give_way(self) -> None:
        if self.shell.gestures.busy or self.studio.naming or self.shell.screen_now is not self:
            self._rested.start()
        elif not self._may_stay:
            self.leave()

    def do(self, command: Command) -> None:
        if not isinstance(command, commands.StudioCommand):
            super().do(command)
            return
        if isinstance(field := self.window().focusWidget(), Field):
            field.commit()
        if self._rested.isActive():
            self._rested.start()
        if self._searching.busy and isinstance(command, _Choice):
            # The next stroke must have the new tool, though the last one is still being worked out.
            self.studio = state.act(self._snapshot, self.studio, command)[0]
            self.refresh()
            return
        self._queue.append(command)
        self._work()

    def _work(self, hurried: bool = False) -> None:
        """In order. Filling and erasing search the whole painting, so on a large one they have a thread."""
        while self._queue and not self._searching.busy:
            snapshot, command = self._snapshot, self._queue[0]
            acting = partial(_outcome, snapshot, self.studio, command)
            searches = isinstance(command, commands.FillPart | commands.ErasePaint)
            if searches and not hurried and is_slow(snapshot.players[self.seat].paint.strokes):
                self._searching.run(acting, self._found)
            else:
                self._obey(acting())

    @property
    def idle(self) -> bool:
        return not self._queue

    def _found(self, outcome: Outcome) -> None:
        if not isinstance(outcome, Refusal):
            now = self.studio
            outcome = replace(outcome[0], tool=now.tool, colour=now.colour, steps=now.steps), outcome[1]
        self._obey(outcome)
        self._work()

    def _obey(self, outcome: Outcome) -> None:
        self._queue.popleft()
        self.question = self.question if self.question and self.question[1] else None
        if isinstance(outcome, Refusal):
            self.tell(outcome)
            return
        before, (self.studio, request) = self.studio, outcome
        if request is None:
            self.refresh()
        elif refusal := self.client.send(self.seat, request):
            self.studio = before
            self.tell(refusal)

    def _finish(self) -> None:
        self.shell.gestures.settle()
        self._searching.cancel()
        self._work(hurried=True)

    def leave(self) -> None:
        self._finish()
        self.do(commands.LeaveStudio())
        self.shell.back()

    def closing(self) -> None:
        if self.shell.open_game is self.client:
            self._finish()
        self._rested.stop()
        if "painting" in self.parts:
            self.surface.close_down()
        super().closing()

    def undo(self) -> None:
        self.do(commands.UndoPaint())

    def redo(self) -> None:
        self.do(commands.RedoPaint())

    def key(self, event: QKeyEvent) -> bool:
        tools, number = self.surface.told.tools, keyboard.digit(event)
        if event.key() == Qt.Key.Key_Escape and self.studio.naming:
            if isinstance(field := self.parts[_field_key(self.studio.naming)], Field):
                field.setModified(False)
            self.do(commands.PickToName())
        elif event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif number and number <= len(tools):
            self.do(tools[number - 1].command)
        elif event.text() in _ZOOMS:
            self.surface.zoom(_ZOOMS[event.text()])
        else:
            return False
        return True

    def compose(self, head: QRectF, body: QRectF) -> None:
        snapshot, laptop = self._snapshot, self.client.laptop
        told = studio_screen(snapshot, self.studio, self.present(laptop, games.begin(laptop, self.prefs)))
        if told is None:
            return
        if self._content != (content := content_of(snapshot, self.seat)):
            self._content, self._subject = content, subject_of(snapshot, self.seat)
        box, painting = self.sides(body, 264, 0)
        self._head(head, told)
        self.surface = self.part("painting", painting, partial(StudioSurface, do=self.do), ())
        self.surface.present(self._subject, snapshot.players[self.seat].paint, told)
        self._paint_box(box, told)
        if told.naming:
            self._ask_name(centred(rows(painting, 0, 64, 4)[1], 680, 64), told.naming)

    def _head(self, head: QRectF, told: StudioScreen) -> None:
        seats, over = painters(self.client.laptop, self.prefs), self.client.laptop.state.over
        title, line, *cells, undo, redo = columns(head, 264, 0, *[130] * over, 44, 44, gap=6)
        if len(seats) > 1 and over:
            others = [(self.name(s), partial(self.shell.visit, routes.ColourIn(s))) for s in seats]
            self.menu("whose", title, self.name(self.seat), others)
        else:
            words = tr("{title}: {name}", title=told.title, name=self.name(self.seat))
            self.text(
                "title",
                inset(title, 6, 0),
                words if len(self.client.seats) > 1 else told.title,
                22,
                bold=True,
            )
        self.text("prompt", line, told.line, 19, "accent" if told.due else "muted", CENTRE, bold=told.due)
        for cell in cells:
            self.button("poster", cell, tr("Poster"), partial(self.shell.visit, routes.Posters(self.seat)))
        for key, cell, action in (("undo", undo, told.undo), ("redo", redo, told.redo)):
            press = partial(self.do, action.command)
            self.button(
                key, cell, action.text, press, "quiet", icon=action.icon, enabled=action.enabled, repeats=True
            )

    def _paint_box(self, box: QRectF, told: StudioScreen) -> None:
        card, leave = rows(box, 0, 50)
        self.card("paint box", card)
        inner = inset(card, 10)
        inner.setHeight(min(inner.height(), 580))
        tools, widths, colours = rows(inner, 0, 44, paint_box.COLOURS_HEIGHT, gap=14)
        *cells, view = grid(tools, 2, 4, 6)
        paint_box.tools(self, cells, told.tools, told.colour, self.do)
        closer, further = columns(view, 0, 0, gap=6)
        for key, cell, name, zoom in (
            ("plus", closer, tr("Zoom in"), 1.6),
            ("whole", further, tr("See all"), 0),
        ):
            self.button(
                key,
                centred(cell, 60, 99),
                name,
                partial(self.surface.zoom, zoom),
                "quiet",
                icon=key,
                repeats=True,
            )
        paint_box.widths(self, widths, told.widths, told.colour, self.do)
        spare = paint_box.colours(self, colours, told.colours, told.recent, self.do)
        paint_box.any_colour(
            self, spare[-1], told.any_colour, told.colour, lambda new: self.do(commands.ChooseColour(new))
        )
        action = told.actions[-1]
        self.button(action.key, leave, action.text, self.leave, "primary" if action.primary else "plain")

    def _ask_name(self, box: QRectF, naming: Naming) -> None:
        def painting(easel: Easel, area: QRectF, tile: object) -> None:
            easel.box(area, easel.theme.panel, easel.theme.accent, 2, 14)
            easel.text(QRectF(18, 4, 210, area.height() - 8), naming.question, 16, bold=True, wrap=True)

        def typed(name: str) -> None:
            self.do(commands.GiveName(naming.at, name))

        _, words, done = columns(inset(box, 10), 220, 0, 90)
        key = _field_key(naming.at)
        new = key not in self.parts
        self.tile("naming", box, painting, naming.question, look=naming.question).raise_()
        field = self.field(key, words, tr("Name"), naming.name, typed, most=naming.longest)
        self.button("named", done, tr("OK"), partial(self.do, commands.PickToName()), "primary").raise_()
        if new:
            field.setFocus()
            field.selectAll()
        field.raise_()


def studio_for(shell: Frame, seat: int | None) -> Page | None:
    """Without a seat, it is for the first who may paint."""
    client, behind = shell.open_game, shell.screen_now
    if not isinstance(client, LaptopClient) or not isinstance(behind, GamePage):
        return None
    seats = [s for s in painters(client.laptop, behind.prefs) if seat in (s, None)]
    return StudioPage(shell, client, seats[0]) if seats else None


def _field_key(at: commands.Spot) -> str:
    """Each question has a field of its own, so that none starts with another's text."""
    return f"name:{at}"


def _outcome(snapshot: Snapshot[Any], studio: Studio, command: commands.StudioCommand) -> Outcome:
    try:
        return state.act(snapshot, studio, command)
    except Refused as refused:
        return refused.refusal
