"""The finale: each picture has the whole screen while its score is counted, and the winner's comes last."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer

from cosmos_gui.art.board import painter_of
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.life import Life
from cosmos_gui.art.styles.spotlight import SpotlitPicture
from cosmos_gui.art.theme import Theme, faded
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.core.game import Player, Scored
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Results, Spotlight
from cosmos_gui.ui.play import names, sounds
from cosmos_gui.ui.play.game_page import GamePage
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.living import LivingPicture
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.ui.widgets.tile import Tile

_WORDS = 400
_LINE = 40
_COUNTING = 1500  # Milliseconds.


class FinaleTurns:
    """Lays itself over the whole of a page. `ended` is called once, after the last turn or on `end`."""

    def __init__(self, page: GamePage, results: Results, ended: Callable[[], None]) -> None:
        self._page, self._results, self._ended = page, results, ended
        self._wanted = 0
        self.shown: Spotlight | None = None  # Until its picture is ready, the one before.
        self._picture: LivingPicture | None = None
        self._timer = QTimer(page, singleShot=True)
        self._timer.timeout.connect(self._next)
        self._count, self._counted = Tween(page, self._count_on, even=True), 0

    @property
    def _at_the_winner(self) -> bool:
        return self.shown is self._results.spotlights[-1]

    def build(self) -> None:
        page, turn = self._page, self._results.spotlights[self._wanted]
        place, words = page.sides(inset(page.area, 36, 20), 0, _WORDS)
        state, player = page.open_game.shown.state, page.players[turn.seat]
        tile = page.tile(
            "spotlight", page.area, _unpainted, turn.name, tr("Press to go on."), self._next, look=()
        )
        if self._picture is None:
            self._picture = LivingPicture.of(tile)
            self._picture.arrived.connect(self._arrived)
        self._picture.show(self._wanted, player, partial(_life, state, turn, player, inset(place, 16, 8)))
        middle, foot = rows(words, 0, 48)
        if shown := self.shown:
            card = centred(middle, _WORDS, 266 + _LINE * len(shown.lines))
            painting = partial(self._paint_words, shown, page.players)
            said = f"{shown.place_name}: {shown.name}, {shown.total}"
            page.picture("spotlight words", card, painting, said, shown)
        skip = page.button("skip", centred(foot, 240, 48), self._results.skip, self.end)
        skip.setProperty("primary", True)  # For Enter, without the colour that would outshine the picture.

    def _arrived(self) -> None:
        self.shown = turn = self._results.spotlights[self._wanted]
        self._page.parts["spotlight"].setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self._wanted > 0)
        sounds.play(self._page.shell.settings, "finale" if self._at_the_winner else "reveal")
        self._timer.start(round(turn.seconds * 1000))
        self._counted = 0
        self._count.run(_COUNTING)
        self._page.refresh()

    def _count_on(self) -> None:
        counted = int(self._count.at * len(self.shown.lines)) if self.shown else 0
        if counted != self._counted and (words := self._page.parts.get("spotlight words")):
            self._counted = counted
            words.update()

    def _next(self) -> None:
        self._timer.stop()
        if self._at_the_winner:
            self.end()
        elif self.shown is self._results.spotlights[self._wanted]:
            self._wanted += 1
            self._page.refresh()

    def stop(self) -> None:
        self._timer.stop()
        self._count.stop()
        if self._picture:
            self._picture.arrived.disconnect(self._arrived)

    def end(self) -> None:
        self.stop()
        if not self._at_the_winner:
            sounds.play(self._page.shell.settings, "finale")
        self._ended()

    def _paint_words(self, turn: Spotlight, players: Sequence[Player], easel: Easel, box: QRectF) -> None:
        theme, counted = easel.theme, turn.lines[: self._counted]
        ink, edge = (theme.accent, theme.accent) if turn.wins else (theme.muted, faded(theme.line, 0.7))
        easel.box(box, faded(theme.table, 0.72), edge, 2 if turn.wins else 1, 22)
        place, name, lines, total = rows(inset(box, 28, 18), 42, 70, 0, 108, gap=3)
        easel.text(place, turn.place_name, 27, ink, CENTRE, bold=True)
        names.paint_centred(easel, name, players[turn.seat], turn.seat, 50)
        for line, row in zip(counted, stack(lines, len(turn.lines), _LINE, 0)):
            words, points = columns(row, 0, 60)
            easel.text(words, line.name, 24, theme.muted)
            easel.text(points, line.points, 26, None, RIGHT, bold=True)
        so_far = sum(int(line.points) for line in counted)
        easel.text(total, str(so_far), 92, theme.accent if turn.wins else None, CENTRE, bold=True)
        for side in (-1, 1) if turn.wins and len(players) > 1 else ():
            paint_icon(easel, "crown", total.center() + QPointF(side * 132, 4), 48, theme.accent)


def _life(
    state: Scored,
    turn: Spotlight,
    player: Player,
    place: QRectF,
    box: QRectF,
    scale: float,
    theme: Theme,
    checkpoint: Checkpoint,
) -> Life:
    artwork = painter_of(state).artwork(state, turn.seat, player, place.width() / place.height())
    return SpotlitPicture(
        artwork, place, f"{turn.name} {turn.total}", turn.wins, box, scale, theme, checkpoint
    )


def _unpainted(easel: Easel, box: QRectF, tile: Tile) -> None:
    """Its living picture paints it."""
