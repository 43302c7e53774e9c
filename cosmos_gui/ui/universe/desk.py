"""What a player has in front of them during their turn."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.easel import RIGHT, Easel, gallery, inset, square
from cosmos_gui.art.universe import objects
from cosmos_gui.core.game import Advice
from cosmos_gui.core.words import label, points, tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.universe.drawing import camera, keys, toolbar
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.universe.drawing.draw_big_surface import DrawBigSurface
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.universe.drawing.ink_surface import InkSurface
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Entries, Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.held import Tool
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Form

_DRAW_BIG = "pad"  # As a favourite tool.
_LETTERS = {
    "s": "tool:sketch",
    "b": "tool:pad",
    "p": "tool:drag",
    "d": "tool:doodle",
    "e": "tool:erase",
    "f": "mend",
}


class Desk:
    canvas: Canvas

    def __init__(self, screen: PlayPage[Universe], seat: int, tool: str) -> None:
        snapshot, self._screen = screen.client.of(seat), screen
        self.seat, self.prompt, self._held = seat, snapshot.prompt, snapshot.held
        turn = snapshot.turn
        assert isinstance(turn, Turn)
        if not snapshot.held:
            turn = turn.use("drag" if tool == "drag" else "sketch")
        self.hand = Hand(screen, turn.hinting(screen.shell.settings.hints))
        self._likes_big = tool == _DRAW_BIG
        self._big_open = self._likes_big and turn.draft.empty
        self.hand.changed.connect(self._hold)
        self.hand.changed.connect(screen.refresh)
        self.hand.stirred.connect(self._follow_the_drag)
        self.hand.finished.connect(screen.play)
        self.hand.look_for_room()
        self._carried: QPointF | None = None
        self._before_carrying: Turn | None = None

    @property
    def turn(self) -> Turn:
        return self.hand.turn

    def _hold(self) -> None:
        client = self._screen.client
        if self.turn.held != self._held and (snapshot := client.of(self.seat)).prompt == self.prompt:
            self._held = self.turn.held
            client.ask(snapshot, asks.Hold, self._held)

    def _follow_the_drag(self) -> None:
        """Or else the line above the sheet would contradict the verdict on it."""
        if not self._drawing_big and self.turn.seen:
            self._screen.say(self.turn.prompt, self.prompt_ink)

    @property
    def favourite_tool(self) -> str:
        return _DRAW_BIG if self._likes_big else self.turn.favourite

    @property
    def can_undo(self) -> bool:
        return self.turn.can_undo

    @property
    def can_redo(self) -> bool:
        return self.turn.can_redo

    def undo(self) -> None:
        self.hand.become(self.turn.undo())

    def redo(self) -> None:
        self.hand.become(self.turn.redo())

    @property
    def prompt_ink(self) -> str:
        return "bad" if self.turn.fault and not self.turn.note else "text"

    @property
    def form(self) -> Form | None:
        return self.turn.draft.kind.form if self.turn.picked else None

    @property
    def ready(self) -> bool:
        return self.turn.ready

    def key(self, event: QKeyEvent) -> bool:
        options, number, screen = list(self.turn.view.offers), keyboard.digit(event), self._screen
        if number is not None and 1 <= number <= len(options):
            self._pick(options[number - 1])
            self.canvas.setFocus(Qt.FocusReason.ShortcutFocusReason)
            return True
        wanted = _LETTERS.get(keyboard.letter(event))
        if tool := next((tool for tool in self._tools() if tool.key == wanted), None):
            tool.press()
            return True
        if screen.window().focusWidget() not in (screen, self.canvas) or not keys.steer(self.hand, event):
            return False
        self._show_big(False)
        return True

    def close(self) -> None:
        self.hand.blockSignals(True)
        self.hand.deleteLater()

    def build(self, body: QRectF) -> str:
        """Returns the prompt."""
        screen, hand, view = self._screen, self.hand, self.hand.view
        rivals = [
            s for s in screen.client.of(self.seat).boards if s != hand.seat and not view.players[s].paper
        ]
        widths = 256, toolbar.WIDTH, 0, *[104] * bool(rivals), 264
        choices, tools, sheet, *strip, side = screen.sides(body, *widths)
        self._choices(choices)
        for key in ("canvas", "big-pad"):
            if isinstance(old := screen.parts.get(key), InkSurface) and old.hand is not hand:
                screen.discard(key)
        self.canvas = screen.part("canvas", sheet, self._new_canvas, screen.shell.settings.theme)
        if self._drawing_big:
            self._big_surface(sheet)
        toolbar.build(screen, tools, self.canvas, self._tools(), self._more())
        for seat, cell in zip(rivals, gallery(strip[0], len(rivals), 27, 2) if rivals else []):
            screen.tile(
                f"rival:{seat}",
                cell,
                partial(paint_captioned, view, seat),
                screen.name(seat),
                tr("Press for a closer look."),
                partial(screen.shell.visit, routes.History()),
                look=view.sheets[seat],
            )
        score, rest = rows(side, 50, 0, gap=6)
        self._score(score)
        self._actions(cards.objectives_column(screen, rest, view, hand.seat))
        if self._carried is not None:
            picture = partial(_paint_carried, hand)
            screen.picture(
                "carried", square(screen.locate(self._carried), 90), picture, look=self.turn.option
            ).raise_()
        if self._drawing_big and not self.turn.big_strokes and not self.turn.note:
            return tr("Draw the {name} as large as you like.", name=tr(hand.draft.kind.name).lower())
        return self.turn.prompt

    def _new_canvas(self, panel: Panel) -> Canvas:
        canvas = Canvas(panel, self.hand)
        canvas.wanted.connect(partial(self._show_big, False))
        return canvas

    @property
    def _drawing_big(self) -> bool:
        return self._big_open and self.turn.picked and self.turn.tool in ("sketch", "erase")

    def _big_surface(self, box: QRectF) -> None:
        screen = self._screen
        screen.part(
            "big-pad", box, partial(DrawBigSurface, hand=self.hand), screen.shell.settings.theme
        ).raise_()
        corner = QRectF(box.right() - 200, box.bottom() - 56, 190, 46)
        about = tr("Go back to the sheet, where you can drag it to a better place.")
        screen.button(
            "place", corner, tr("Move it on the sheet"), partial(self._show_big, False), about=about
        ).raise_()

    def _show_big(self, shown: bool) -> None:
        self._big_open = shown
        self._screen.refresh()

    def _use(self, tool: Tool, pad: bool = False) -> None:
        if tool in ("sketch", "drag"):
            self._screen.shell.settings.tool = tool
            self._likes_big = pad
        self._big_open = pad or (tool == "erase" and self._drawing_big)
        self.hand.become(self.turn.use(tool))

    def _tools(self) -> list[toolbar.Tool]:
        turn, big = self.turn, self._big_open and self.turn.tool == "sketch"
        modes: dict[Tool, tuple[str, str, str]] = {
            "sketch": ("pen", tr("Sketch"), tr("Draw freehand, in as many strokes as you like. Key: S")),
            "drag": (
                "drag",
                tr("Place"),
                tr("Place the key's picture, or move and turn your sketch. Key: P"),
            ),
            "doodle": ("doodle", tr("Doodle"), tr("Decorate anywhere. It takes no room. Key: D")),
            "erase": ("eraser", tr("Eraser"), tr("Rub out strokes of the drawing in hand. Key: E")),
        }
        tools = [
            toolbar.Tool(f"tool:{tool}", *words, partial(self._use, tool), turn.tool == tool and not big)
            for tool, words in modes.items()
        ]
        about = tr("Draw large, and it is shrunk to fit. Good with a trackpad. Key: B")
        tools.insert(
            1, toolbar.Tool("tool:pad", "pad", tr("Draw big"), about, partial(self._use, "sketch", True), big)
        )
        if turn.kept.outline and not turn.ready:
            about = tr("Resize or nudge the drawing into a legal place. Key: F")
            tools.append(toolbar.Tool("mend", "wand", tr("Make it fit"), about, self.hand.mend, urgent=True))
        return tools

    def _more(self) -> Entries:
        shading = self.turn.shading

        def shade() -> None:
            self._big_open = False
            self.hand.become(self.turn.shade(not shading))

        return [
            (tr("Hide where it fits") if shading else tr("Where does it fit?"), shade),
            (tr("The object key, at true scale"), partial(self._screen.shell.visit, routes.Help("key"))),
        ]

    def _choices(self, box: QRectF) -> None:
        screen, hand, view = self._screen, self.hand, self.hand.view
        aid, listing = rows(box, 84, 0)
        cards.dice_aid(screen, aid, view)
        for (option, offer), cell in zip(view.offers.items(), stack(listing, 4, 170)):
            prospect = hand.prospects.get(option)
            full = prospect is not None and prospect.full
            note = tr("No room") if full else f"+{prospect.worth}" if prospect and self.turn.young else ""
            name = f"{tr(view.rules.objects[offer.kind].name)}, {race.where(view.rules, offer)}. {note}"
            line = race.card_line(view, self.seat, view.rules.objects[offer.kind])
            tile = screen.tile(
                f"option:{option}",
                cell,
                partial(cards.paint_option, view.rules, offer, note, full, line=line),
                name,
                cards.about_offer(view.rules, offer),
                partial(self._pick, option),
                drag=Drag(partial(self._carry, option), self._put_back),
                look=(offer, note, line),
            )
            tile.setCheckable(True)
            tile.setChecked(option == self.turn.option)

    def _pick(self, option: str) -> None:
        self._big_open = self._likes_big
        self.hand.become(self.turn.pick(option))
        self.canvas.look_at(camera.working_area(self.turn.draft))
        if self._screen.parts[f"option:{option}"].hasFocus():
            self.canvas.setFocus(Qt.FocusReason.TabFocusReason)

    def _carry(self, option: str, on_screen: QPointF, dropped: bool) -> None:
        if self._before_carrying is None:
            self._before_carrying, self._big_open = self.turn, False
            self.hand.become(self.turn.pick(option))
        if dropped:
            self._before_carrying = None
        before, over = self._carried, self.canvas.carry(on_screen, dropped)
        self._carried = None if over or dropped else on_screen
        if before is not None or self._carried is not None:
            self._screen.refresh()

    def _put_back(self) -> None:
        before, self._before_carrying, self._carried = self._before_carrying, None, None
        if before:
            self.hand.become(before.knowing(self.turn.prospects))

    def _score(self, box: QRectF) -> None:
        view, seat = self.hand.view, self.hand.seat
        score, name = view.score(seat), view.players[seat].name

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            faces.paint_card(easel, box, tile.lit)
            words, total = columns(inset(box, 12, 4), 0, 56)
            easel.text(words, name, 19, bold=True, wrap=True)
            easel.text(total, str(score.total), 28, easel.theme.accent, RIGHT, bold=True)

        about = " · ".join(f"{label(category)} {value}" for category, value in score.points.items() if value)
        said = f"{name}: {points(score.total)}"
        self._screen.tile("score", box, painting, said, about or tr("Your score so far."), look=said)

    def _actions(self, box: QRectF) -> None:
        screen, hand = self._screen, self.hand
        *coach, skip, done = columns(box, *[48] * screen.shell.settings.coach, 76, 0, gap=6)
        if coach:
            text = tr("Take the suggestion") if hand.turn.ghost else tr("Suggest a move")
            screen.button("coach", coach[0], text, self._suggest, icon="tick" if hand.turn.ghost else "bulb")
        screen.button("pass", skip, tr("Pass"), self._pass, about=tr("Draw nothing this round."))
        screen.button("done", done, tr("Done"), hand.finish, "primary", enabled=not hand.kept.empty)

    def _pass(self) -> None:
        screen, hand = self._screen, self.hand
        passing = partial(screen.play, self.turn.passing)
        if self.turn.has_room and hand.view.round:
            screen.ask(tr("One of the options still has room. Are you sure?"), (tr("Pass"), passing))
        else:
            passing()

    def _suggest(self) -> None:
        hand = self.hand

        def advised(advice: Advice) -> None:
            self._big_open = False
            hand.become(hand.turn.suggest(advice.choice, advice.reason))

        if hand.turn.ghost:
            hand.become(hand.turn.take(hand.turn.ghost.move))
        else:
            self._screen.coach.run(self._screen.client.coach(hand.seat), advised)


def _paint_carried(hand: Hand, easel: Easel, box: QRectF) -> None:
    objects.paint_picture(easel, hand.view.rules, hand.draft.kind, inset(box, 14))
