"""Choose or drop a photo, see what was lifted from it, and keep that for a paper seat."""

from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QStandardPaths, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QFileDialog

from cosmos_gui.art import board
from cosmos_gui.art.easel import CENTRE, TOP, Easel, inset
from cosmos_gui.core.definition import S
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.photo import reading, scan
from cosmos_gui.storage.files import BadFile
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.prints.corners import START, Corners, Quad
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.work import LatestJob

_SHOWN = 1500  # Pixels, enough for the lens.


class _Reading(NamedTuple):
    data: bytes = b""
    shown: QImage | None = None
    kept: str = ""
    problem: str = ""


def _read(path: Path) -> _Reading:
    try:
        data = reading.read(path)
        keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        shown = reading.decode(data).scaled(_SHOWN, _SHOWN, keep, smooth)
    except BadFile as error:
        return _Reading(problem=f"{path.name}: {error}")
    return _lifted(_Reading(data, shown), None)


def _lifted(photo: _Reading, corners: Quad | None) -> _Reading:
    try:
        return photo._replace(kept=scan.kept(photo.data, corners), problem="")
    except BadFile as error:
        return photo._replace(kept="", problem=str(error))


class PhotoPage(Page, Generic[S]):
    def __init__(
        self, shell: Frame, client: LaptopClient[S], seat: int | None = None, path: Path | None = None
    ) -> None:
        super().__init__(shell)
        self._client, self._job = client, LatestJob(self)
        self._seats = [seat for seat, player in enumerate(client.laptop.players) if player.paper]
        self._seat = seat if seat in self._seats else next(iter(self._wanting or self._seats), None)
        self._photo = _Reading()
        self._corners: Quad | None = None  # While they are marked by hand.
        self.setAcceptDrops(True)
        client.listeners.append(self.refresh)
        if path and self._seats:
            self._open(path)

    def closing(self) -> None:
        self._job.cancel()
        self._client.listeners.remove(self.refresh)

    @property
    def _wanting(self) -> list[int]:
        return [seat for seat in self._seats if not self._client.laptop.players[seat].photo]

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._open(Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())))

    def _browse(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        sorts = f"{tr('Photos')} ({' '.join(f'*{end}' for end in reading.SUFFIXES)});;{tr('All files')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Choose a photo"), folder, sorts)[0]:
            self._open(Path(name))

    def _open(self, path: Path) -> None:
        self._photo, self._corners = _Reading(), None
        self._job.run(partial(_read, path), self._arrived)
        self.refresh()

    def _arrived(self, photo: _Reading) -> None:
        self._photo = photo
        if photo.shown and not photo.kept and not self._corners:
            self._corners = START
        self.refresh()

    def _mark(self, corners: Quad) -> None:
        self._corners = corners
        self._job.run(partial(_lifted, self._photo, corners), self._arrived)
        self.refresh()

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self.refresh()

    def _set(self, seat: int, photo: str) -> None:
        if refusal := self._client.ask(self._client.of(seat), asks.Restyle, photo=photo):
            self.ask(refusal.message)
        elif photo and not self._wanting:
            self.leave()
        elif photo:
            self._photo, self._corners = _Reading(), None
            self._choose(self._wanting[0])
            self.explain(tr("{name}'s drawing is kept.", name=self._client.laptop.players[seat].name))

    def compose(self, head: QRectF, body: QRectF) -> None:
        rest, players = self.heading(head, tr("A photo of a paper sheet")), self._client.laptop.players
        if (seat := self._seat) is None:
            text = tr("A photo goes with a seat that is 'On paper', and this game has none.")
            self.text("nobody", body, text, 20, "muted", CENTRE)
            return
        rest.setWidth(min(rest.width(), 180 * len(self._seats)))
        self.choices(
            "whose", inset(rest, 0, 2), {s: players[s].name for s in self._seats}, seat, self._choose
        )
        left, right = columns(body, 0, 440, gap=16)
        self.card("photo card", left)
        self._source(inset(left, 12))
        picture, words, keep = rows(right, 440, 0, 54)
        self._result(picture, seat)
        photo, busy = self._photo, self._job.busy
        self.text("advice", words, self._advice(), 16, "bad" if photo.problem and not busy else "muted", TOP)
        if photo.shown or busy:
            text, ready = tr("Keep it for {name}", name=players[seat].name), bool(photo.kept) and not busy
            self.button("keep", keep, text, partial(self._set, seat, photo.kept), "primary", enabled=ready)
        elif players[seat].photo:
            question = tr("Take {name}'s drawing out of the game?", name=players[seat].name)
            remove = partial(self.ask, question, (tr("Remove it"), partial(self._set, seat, "")))
            self.button("remove", keep, tr("Remove this photo"), remove)

    def _advice(self) -> str:
        if self._job.busy:
            return tr("Reading the photo…")
        if self._photo.problem:
            return self._photo.problem
        if self._photo.kept and self._seat is not None and self._seat not in self._wanting:
            return tr("This is the new photo. The one in the game stays until you keep this.")
        return tr("Only this square is kept, in the game's file. It is a picture, and changes no score.")

    def _source(self, box: QRectF) -> None:
        shown, corners = self._photo.shown, self._corners
        if shown is None:
            words, button = rows(centred(box, 520, 220), 0, 54, gap=20)
            text = tr(
                "Drop a photo here. Lay the page flat, with the square and its four corner codes in view."
            )
            self.text("invitation", words, text, 22, "text", CENTRE)
            self.button("choose", centred(button, 280, 54), tr("Choose a photo…"), self._browse, "primary")
            return
        picture, foot = rows(box, 0, 46)
        words, second, another = columns(foot, 0, 190, 160)
        self.button("choose", another, tr("Another photo…"), self._browse)
        if corners is None:

            def painting(easel: Easel, box: QRectF) -> None:
                size = shown.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
                easel.drawImage(centred(box, size.width(), size.height()), shown)

            self.picture("photo", picture, painting, tr("The photo"), look=shown.cacheKey())
            self.button("by hand", second, tr("Mark the corners"), partial(self._mark, START))
            return
        marker = self.part("corners", picture, partial(Corners, self.shell))
        marker.photo, marker.moved = shown, self._mark
        if not marker.dragging:
            marker.quad = corners
        self.text("drag", words, tr("Drag each ring onto a corner of the sheet."), 16, "accent", bold=True)
        turned = partial(self._mark, (corners[3], *corners[:3]))
        self.button(
            "turn",
            second,
            tr("Turn it"),
            turned,
            icon="turn",
            repeats=True,
            about=tr("A quarter turn clockwise."),
        )

    def _result(self, box: QRectF, seat: int) -> None:
        laptop = self._client.laptop
        player = replace(laptop.players[seat], photo=self._photo.kept or laptop.players[seat].photo)
        if not player.photo:
            self.card("no result", box)
            self.text("to come", inset(box, 40), tr("The drawing will appear here."), 18, "muted", CENTRE)
            return

        def painting(easel: Easel, box: QRectF) -> None:
            board.paint_board(easel, laptop.state, seat, player, box)

        self.picture("result", box, painting, tr("The drawing"), look=player.photo)
