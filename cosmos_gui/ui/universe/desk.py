"""What a player has in front of them during their turn."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from cosmos_gui.art import objects
from cosmos_gui.art.easel import RIGHT, Easel, gallery, inset, square
from cosmos_gui.core.game import Advice
from cosmos_gui.core.words import label, points, tr
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import columns, rows, stack
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_screen import PlayScreen
from cosmos_gui.ui.universe import cards, toolbar
from cosmos_gui.ui.universe.canvas import Canvas
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.ui.universe.hand import Hand
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import Draw, Pass


class Desk:
    canvas: Canvas

    def __init__(self, screen: PlayScreen[Universe], seat: int, tool: str) -> None:
        settings, self._screen = screen.shell.settings, screen
        snapshot = screen.client.of(seat)
        self.seat, self.prompt = seat, snapshot.prompt
        self.hand = Hand(screen, snapshot.state, seat, tool, settings.hints)
        if isinstance(snapshot.taken_back, Draw):
            self.hand.take(snapshot.taken_back)
        self.hand.changed.connect(screen.refresh)
        self.hand.finished.connect(screen.play)
        self.hand.look_for_room()
        self._carried: QPointF | None = None
        self._carrying = False

    @property
    def favourite_tool(self) -> str:
        return self.hand.favourite

    def close(self) -> None:
        self.hand.blockSignals(True)
        self.hand.deleteLater()

    def build(self, body: QRectF) -> str:
        """Returns the prompt."""
        screen, hand, view = self._screen, self.hand, self.hand.view
        rivals = [
            s for s in screen.client.of(self.seat).boards if s != hand.seat and not view.players[s].paper
        ]
        choices, tools, sheet, *strip, side = screen.sides(body, 264, 46, 0, *[104] * bool(rivals), 264)
        self._choices(choices)
        if isinstance(old := screen.parts.get("canvas"), Canvas) and old.hand is not hand:
            screen.discard("canvas")
        self.canvas = screen.part("canvas", sheet, partial(Canvas, hand=hand), screen.shell.settings.theme)
        toolbar.build(screen, tools, self.canvas)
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
                "carried", square(screen.locate(self._carried), 90), picture, look=hand.option
            ).raise_()
        return hand.prompt

    def _choices(self, box: QRectF) -> None:
        screen, hand, view = self._screen, self.hand, self.hand.view
        aid, listing = rows(box, 84, 0)
        cards.dice_aid(screen, aid, view)
        for (option, offer), cell in zip(view.offers.items(), stack(listing, 4, 170)):
            prospect = hand.prospects.get(option)
            full = prospect is not None and prospect.example is None and prospect.room.is_empty
            note = tr("No room") if full else f"+{prospect.worth}" if prospect and hand.young else ""
            name = f"{tr(view.rules.objects[offer.kind].name)}, {cards.where(offer, view.rules)}. {note}"
            tile = screen.tile(
                f"option:{option}",
                cell,
                partial(cards.paint_option, view.rules, offer, note, full),
                name,
                cards.about_offer(view.rules, offer),
                partial(self._pick, option),
                drag=partial(self._carry, option),
                look=(offer, note),
            )
            tile.setCheckable(True)
            tile.setChecked(option == hand.option)

    def _pick(self, option: str) -> None:
        self.hand.pick(option)
        if self._screen.parts[f"option:{option}"].hasFocus():
            self.canvas.setFocus(Qt.FocusReason.TabFocusReason)

    def _carry(self, option: str, on_screen: QPointF, dropped: bool) -> None:
        if not self._carrying:
            self.hand.pick(option)
        self._carrying = not dropped
        before, over = self._carried, self.canvas.carry(on_screen, dropped)
        self._carried = None if over or dropped else on_screen
        if before is not None or self._carried is not None:
            self._screen.refresh()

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
            text = tr("Take the suggestion") if hand.ghost else tr("Suggest a move")
            screen.button("coach", coach[0], text, self._suggest, icon="tick" if hand.ghost else "bulb")
        screen.button("pass", skip, tr("Pass"), self._pass, about=tr("Draw nothing this round."))
        screen.button("done", done, tr("Done"), hand.finish, "primary", enabled=not hand.kept.empty)

    def _pass(self) -> None:
        screen, hand = self._screen, self.hand
        passing = partial(screen.play, Pass(hand.seat, hand.draft.doodles))
        room = len(hand.prospects) < len(hand.view.offers) or any(p.example for p in hand.prospects.values())
        if room and hand.view.round:
            screen.ask(tr("One of the options still has room. Are you sure?"), (tr("Pass"), passing))
        else:
            passing()

    def _suggest(self) -> None:
        hand = self.hand

        def advised(advice: Advice) -> None:
            if isinstance(advice.choice, Draw):
                hand.pick(advice.choice.option)
                hand.ghost = hand.holding(advice.choice)
            hand.say(advice.reason)

        if hand.ghost:
            hand.take(hand.ghost.move)
        else:
            self._screen.coach.run(self._screen.client.coach(hand.seat), advised)


def _paint_carried(hand: Hand, easel: Easel, box: QRectF) -> None:
    objects.paint_picture(easel, hand.view.rules, hand.draft.kind, inset(box, 14))
