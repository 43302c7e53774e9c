"""What a player has in front of them during their turn."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.easel import RIGHT, Easel, gallery, inset, square
from cosmos_gui.art.universe import objects
from cosmos_gui.core.game import Advice
from cosmos_gui.core.words import points, tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.present import games
from cosmos_gui.present.commands import Command, SuggestCommand
from cosmos_gui.present.screen import Screen
from cosmos_gui.present.universe import drawing_commands, drawing_words
from cosmos_gui.present.universe.drawing import DeskBody
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import INKS, PlayPage
from cosmos_gui.ui.universe import cards, standings
from cosmos_gui.ui.universe.drawing import camera, keys, toolbar
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.universe.drawing.draw_big_surface import DrawBigSurface
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.universe.drawing.ink_surface import InkSurface
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe


class Desk:
    canvas: Canvas

    def __init__(self, screen: PlayPage[Universe], seat: int, favourite: str) -> None:
        snapshot, self._screen = screen.client.of(seat), screen
        self.seat, self.prompt, self._held = seat, snapshot.prompt, snapshot.held
        turn = snapshot.turn
        assert isinstance(turn, Turn)
        if turn.kept.blank and not snapshot.held:
            turn = turn.use("drag" if favourite == "drag" else "sketch", big=favourite == "big")
        self.hand, self._favourite = Hand(screen, turn, snapshot.players[seat].paint), turn.favourite
        self.hand.changed.connect(self._hold)
        self.hand.changed.connect(screen.refresh)
        self.hand.stirred.connect(self._follow_the_drag)
        self.hand.finished.connect(screen.play)
        self.hand.look_for_room()
        self._box_open = False
        self._carried: QPointF | None = None
        self._before_carrying: Turn | None = None

    @property
    def turn(self) -> Turn:
        return self.hand.turn

    def _hold(self) -> None:
        client = self._screen.client
        if self.turn.favourite != self._favourite:
            self._favourite = self.turn.favourite
            self._screen.shell.settings.tool = "drag" if self._favourite == "drag" else "sketch"
        if self.turn.held != self._held and (snapshot := client.of(self.seat)).prompt == self.prompt:
            self._held = self.turn.held
            client.ask(snapshot, asks.Hold, self._held)

    def _follow_the_drag(self) -> None:
        """Or else the line above the sheet would contradict the verdict on it."""
        if self.turn.seen:
            self._screen.say(
                drawing_words.line(self.turn, self._screen.shell.settings.hints), self.prompt_ink
            )

    def _presented(self) -> tuple[Screen, DeskBody]:
        screen = self._screen.present(self._screen.client.of(self.seat), self.turn)
        assert isinstance(screen.body, DeskBody)
        return screen, screen.body

    def do(self, command: Command) -> None:
        def advised(advice: Advice) -> None:
            self.hand.become(self.turn.suggest(advice.choice, advice.reason))

        if isinstance(command, SuggestCommand):
            self._screen.coach.run(partial(games.advice, self._screen.client.of(self.seat)), advised)
        else:
            self.hand.do(command)

    @property
    def favourite_tool(self) -> str:
        return self.turn.favourite

    @property
    def can_undo(self) -> bool:
        return self.turn.can_undo

    @property
    def can_redo(self) -> bool:
        return self.turn.can_redo

    def undo(self) -> None:
        self.do(drawing_commands.UndoStroke())

    def redo(self) -> None:
        self.do(drawing_commands.RedoStroke())

    @property
    def prompt_ink(self) -> str:
        return INKS[drawing_words.tone(self.turn)]

    def key(self, event: QKeyEvent) -> bool:
        options, number, screen = list(self.turn.view.offers), keyboard.digit(event), self._screen
        if number is not None and 1 <= number <= len(options):
            self._open_box(False)
            self._pick(options[number - 1])
            self.canvas.setFocus(Qt.FocusReason.ShortcutFocusReason)
            return True
        if self._box_open and event.key() == Qt.Key.Key_Escape:
            self._open_box(False)
            return True
        if (letter := keyboard.letter(event)) in toolbar.LETTERS.values():
            desk = self._presented()[1]
            for tool in filter(None, (*desk.tools, desk.mend)):
                if toolbar.LETTERS[tool.key] == letter:
                    self.do(tool.command)
                    return True
        steering = keys.steering(event)
        if not (steering and self.turn.picked and screen.window().focusWidget() in (screen, self.canvas)):
            return False
        self.do(steering)
        return True

    def close(self) -> None:
        self.hand.blockSignals(True)
        self.hand.deleteLater()

    def build(self, body: QRectF) -> str:
        """Returns the prompt."""
        screen, hand, view = self._screen, self.hand, self.hand.view
        told, desk = self._presented()
        rivals = [
            s for s in screen.client.of(self.seat).boards if s != hand.seat and not view.players[s].paper
        ]
        widths = 256, toolbar.WIDTH, 0, *[104] * bool(rivals), 264
        choices, tools, sheet, *strip, side = screen.sides(body, *widths)
        for key in ("canvas", "big-pad"):
            if isinstance(old := screen.parts.get(key), InkSurface) and old.hand is not hand:
                screen.discard(key)
        theme = screen.shell.settings.theme
        self.canvas = screen.part("canvas", sheet, partial(Canvas, hand=hand), theme)
        if self.turn.drawing_big:
            screen.part("big-pad", sheet, partial(DrawBigSurface, hand=hand), theme).raise_()
        if self._box_open:
            self._paint_box(choices, desk)
        else:
            self._choices(choices, desk)
        opener = desk.inks, self._box_open, partial(self._open_box, not self._box_open)
        toolbar.build(screen, tools, self.canvas, desk.tools, opener, desk.mend)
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
        self._score(score, told)
        assert told.goals
        buttons = standings.column(screen, rest, told.goals, screen.players)
        widths = *[48] * (len(told.actions) - 2), 76, 0
        for action, cell in zip(told.actions, columns(buttons, *widths, gap=6)):
            screen.offer(cell, action, self.do)
        if self._carried is not None:
            picture = partial(_paint_carried, hand)
            screen.picture(
                "carried", square(screen.locate(self._carried), 90), picture, look=self.turn.option
            ).raise_()
        return told.line

    def _open_box(self, wanted: bool) -> None:
        self._box_open = wanted
        self._screen.refresh()

    def _paint_box(self, box: QRectF, desk: DeskBody) -> None:
        """In the place of the cards, so that the sheet stays clear."""

        def and_shut(press: toolbar.Press) -> None:
            self._open_box(False)
            press()

        screen, (inside, shut) = self._screen, rows(box, 0, 44)
        more = {
            a.key: (a.text, partial(self.do, a.command)) for a in desk.more if a.enabled and a.key != "redo"
        }
        more["key"] = tr("The object key, at true scale"), partial(screen.shell.visit, routes.Help("key"))
        shutting = {key: (text, partial(and_shut, press)) for key, (text, press) in more.items()}
        toolbar.build_box(screen, inside, self.canvas, desk.inks, shutting)
        screen.button("cards", shut, tr("Back to the cards"), partial(self._open_box, False))

    def _choices(self, box: QRectF, desk: DeskBody) -> None:
        screen, view = self._screen, self.hand.view
        aid, listing = rows(box, 84, 0)
        cards.dice_aid(screen, aid, view)
        for card, cell in zip(desk.cards, stack(listing, 4, 170)):
            tile = screen.tile(
                f"option:{card.option}",
                cell,
                partial(cards.paint_option, view.rules, card),
                f"{card.name}, {card.where}. {card.note or card.now}",
                card.about,
                partial(self._pick, card.option),
                drag=Drag(partial(self._carry, card.option), self._put_back),
                look=card,
            )
            tile.setCheckable(True)
            tile.setChecked(card.option == desk.option)

    def _pick(self, option: str) -> None:
        self.do(drawing_commands.PickCard(option))
        self.canvas.look_at(camera.working_area(self.turn.draft))
        if self._screen.parts[f"option:{option}"].hasFocus():
            self.canvas.setFocus(Qt.FocusReason.TabFocusReason)

    def _carry(self, option: str, on_screen: QPointF, dropped: bool) -> None:
        if self._before_carrying is None:
            self._before_carrying, self.canvas.holds_still = self.turn, True
            self.do(drawing_commands.PickCard(option))
            self.do(drawing_commands.ShowSheet())
        if dropped:
            self._before_carrying, self.canvas.holds_still = None, False
        before, over = self._carried, self.canvas.carry(on_screen, dropped)
        self._carried = None if over or dropped else on_screen
        if before is not None or self._carried is not None:
            self._screen.refresh()

    def _put_back(self) -> None:
        before, self._before_carrying, self._carried = self._before_carrying, None, None
        if before:
            self.hand.become(before.knowing(self.turn.prospects))
        self.canvas.holds_still = False

    def _score(self, box: QRectF, told: Screen) -> None:
        name = self._screen.name(self.seat)

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            faces.paint_card(easel, box, tile.lit)
            words, total = columns(inset(box, 12, 4), 0, 56)
            easel.text(words, name, 19, bold=True, wrap=True)
            easel.text(total, told.score, 28, easel.theme.accent, RIGHT, bold=True)

        about = " · ".join(f"{line.name} {line.points}" for line in told.earned)
        said = f"{name}: {points(int(told.score))}"
        self._screen.tile("score", box, painting, said, about or tr("Your score so far."), look=said)


def _paint_carried(hand: Hand, easel: Easel, box: QRectF) -> None:
    objects.paint_picture(easel, hand.view.rules, hand.draft.kind, inset(box, 14))
