"""Posters: one player's, the whole table's, or everyone's at once."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art import export
from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.letters import missing_letters
from cosmos_gui.art.poster import Poster
from cosmos_gui.core.words import tr
from cosmos_gui.present import posters as offers
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.open_game import LaptopClient, OpenGame
from cosmos_gui.ui.prints.page_viewer import Job, PageViewer
from cosmos_gui.ui.prints.time_lapse import TimeLapsePlayer, TimeLapseSaver
from cosmos_gui.ui.widgets import image_cache
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.tile import Tile

Subjects = tuple[int | None, ...]  # A page for each seat, and for None one of the whole table.


class PostersPage(PageViewer):
    shows_boards = True

    def __init__(self, shell: Frame, open_game: OpenGame, seat: int | None = None) -> None:
        super().__init__(shell)
        self._open_game = open_game
        self._chosen: Subjects = (seat,) if seat is not None else ()
        self._style, self._warned = offers.poster_styles()[0].key, ""
        self._player, self._saver = TimeLapsePlayer(self, self._show_frame), TimeLapseSaver(self)
        open_game.listeners.append(self.refresh)

    def closing(self) -> None:
        self._open_game.listeners.remove(self.refresh)
        self._player.stop()
        self._saver.leave()

    def _offered(self) -> dict[Subjects, str]:
        """People's own pictures come first: those at the laptop, and the best of them before the rest."""
        shown = self._open_game.shown
        players, visible = shown.players, [seat for seat in shown.boards if seat in shown.scores]
        here = self._open_game.seats if isinstance(self._open_game, LaptopClient) else visible
        visible.sort(key=lambda s: (bool(players[s].bot), s not in here, -shown.state.score(s).total))
        offered: dict[Subjects, str] = {(seat,): players[seat].name for seat in visible}
        if len(visible) == len(players) > 1:
            offered[None,] = tr("The whole table")
            people = [seat for seat in sorted(visible) if not players[seat].bot]
            offered[*(people or sorted(visible)), None] = tr("Everyone's, a page each")
        return offered

    def _choose(self, subjects: Subjects) -> None:
        self._chosen = subjects
        self.turn_to(0)

    def _retitle(self, seat: int, text: str) -> None:
        self._open_game.restyle(seat, title=text.strip())
        self.refresh()

    def _restyle(self, style: str) -> None:
        self._style = style
        self._player.stop()
        self.refresh()

    def _show_frame(self) -> None:
        if film := self.parts.get("film"):
            film.update()

    def _poster(self, seat: int | None, style: str) -> Poster:
        style = "art" if style == offers.TIME_LAPSE else style
        return Poster.of(self._open_game.shown, seat, self.shell.settings.ink_saving, style)

    def _offer_styles(self, strip: QRectF, seat: int | None) -> None:
        styles = offers.poster_styles()
        for style, cell in zip(styles, stack(strip, len(styles), 150)):
            poster, press = self._poster(seat, style.key), partial(self._restyle, style.key)
            painting, on = partial(_paint_style, style, poster), style.key == self._style
            tile = self.tile(
                f"style:{style.key}",
                cell,
                painting,
                style.name,
                style.about,
                press,
                look=(poster.content, on),
            )
            tile.setCheckable(True)
            tile.setChecked(on)

    def _show_time_lapse(self, body: QRectF, seat: int | None) -> list[QRectF]:
        """Returns four lines for the options."""
        poster, side = self._poster(seat, self._style), min(body.height(), body.width() - 460)
        preview, controls = columns(centred(body, side + 460, side), side, 0, gap=40)
        self._player.show(poster, self.shell.settings.motion)
        self.tile("film", preview, self._player.paint, tr("Play the time-lapse"), press=self._player.play)
        self.card("controls", controls)
        above, save = rows(inset(controls, 20), 0, 54)
        self._saver.compose(self, save, poster, self._job((seat,)).name)
        return stack(above, 4, 48, 12)

    def _warn_of_letters(self, subjects: Subjects) -> None:
        letters = missing_letters(
            " ".join(self._poster(seat, self._style).players_words for seat in subjects)
        )
        if letters and letters != self._warned:
            self.explain(offers.missing_letters_warning(letters))
        self._warned = letters

    def _job(self, subjects: Subjects) -> Job:
        shown, posters = self._open_game.shown, [self._poster(seat, self._style) for seat in subjects]
        names = tuple(tr("The whole table") if s is None else shown.players[s].name for s in subjects)
        name = posters[-1].title if subjects[-1] is None else f"{posters[0].title} - {names[0]}"
        look = tuple(poster.content for poster in posters)
        return Job(lambda _: [poster.paint for poster in posters], name, look, names)

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("A poster for the fridge"))
        if not (offered := self._offered()):
            text = tr("A poster would give away a secret just now. Try after this round, or after the vote.")
            self.text("secret", body, text, 20, "muted", CENTRE)
            return
        subjects = self._chosen = self._chosen if self._chosen in offered else next(iter(offered))
        strip, body = columns(centred(body, 1150, body.height()), 116, 0, gap=24)
        self._offer_styles(strip, subjects[0])
        if self._style == offers.TIME_LAPSE:
            whose, looks, *lines = self._show_time_lapse(body, None if subjects[1:] else subjects[0])
        else:
            whose, looks, *lines = self.show_job(body, self._job(subjects))
        self._warn_of_letters(subjects)
        entries = [(name, partial(self._choose, choice)) for choice, name in offered.items()]
        self.menu("whose", whose, offered[subjects], entries)
        players, seat = self._open_game.shown.players, None if subjects[1:] else subjects[0]
        if seat is not None and not players[seat].bot:
            retitle = partial(self._retitle, seat)
            self.field(f"title:{seat}", lines.pop(0), tr("Give it a title"), players[seat].title, retitle)
        saving, choose = self.shell.settings.ink_saving, partial(self.shell.choose, Settings.ink_saving)
        self.choices("look", looks, dict(zip((False, True), offers.poster_looks())), saving, choose)
        if on_paper := [player for s, player in enumerate(players) if player.paper and seat in (s, None)]:
            text = (
                tr("Change the photo")
                if all(p.photo for p in on_paper)
                else tr("Add a photo of the paper sheet")
            )
            self.button("photo", lines[0], text, partial(self.shell.visit, routes.Photo(seat)))


def _paint_style(style: offers.PosterStyle, poster: Poster, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, page = easel.theme, export.page_of("a4")
    edge = theme.accent if tile.isChecked() else theme.line if tile.lit else None
    easel.box(box, theme.raised if tile.isChecked() else theme.panel, edge, 2)
    picture, name = rows(inset(box, 7), 0, 20, gap=3)
    picture = centred(picture, picture.height() * page.width() / page.height(), picture.height())

    def painting(inner: Easel, area: QRectF) -> None:
        inner.scale(area.width() / page.width(), area.width() / page.width())
        inner.text_scale = 1
        poster.paint(inner, page)

    easel.fillRect(picture, theme.sheet)
    image_cache.kept(easel, picture, ("style", poster.content), painting, slow=True)
    if style.key == offers.TIME_LAPSE:
        easel.disc(picture.center(), 17, theme.accent)
        paint_icon(easel, "play", picture.center(), 20, theme.on_accent)
    easel.text(name, style.name, 15, None, CENTRE, bold=tile.isChecked())
