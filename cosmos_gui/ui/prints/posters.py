"""Pages to save, print and copy: posters, and blank sheets."""

from functools import partial

from PySide6.QtCore import QLocale, QMarginsF, QRectF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from cosmos_gui.art import export
from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.poster import UNITS_PER_MM, BlankSheet, Poster
from cosmos_gui.core.files import BadFile, file_name
from cosmos_gui.core.words import tr
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import centred, columns, rows, stack
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import plan
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.sitting import Sitting
from cosmos_gui.universe.rules import Rules


class _Printable(Page):
    def page(self) -> tuple[export.Painting, str, object] | None:
        """What to paint, a name for its file, and a value that changes when the picture does."""
        raise NotImplementedError

    def options(self, lines: list[QRectF]) -> None:
        raise NotImplementedError

    @property
    def paper(self) -> str:
        letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        chosen = self.shell.settings.paper
        return chosen if chosen in export.PAPERS else "letter" if letter else "a4"

    def show_page(self, body: QRectF) -> None:
        found = self.page()
        if found is None:
            self.text(
                "secret",
                body,
                tr("A poster would give away a secret just now. Try after this round, or after the vote."),
                20,
                "muted",
                CENTRE,
            )
            return
        (painting, name, look), page = found, export.page_of(self.paper)
        wide = body.height() * page.width() / page.height()
        preview, controls = columns(centred(body, wide + 460, body.height()), wide, 0, gap=40)

        def scaled(easel: Easel, box: QRectF) -> None:
            easel.scale(box.width() / page.width(), box.width() / page.width())
            easel.text_scale = 1
            painting(easel, page)

        self.picture(
            "preview", preview, lambda easel, box: faces.kept(easel, box, (self, look), scaled), name
        )
        box = centred(controls, 420, 520)
        self.card("controls", box)
        above, save, copy, printing = rows(inset(box, 20), 0, 48, 48, 54, gap=10)
        *lines, papers = stack(above, 4, 48, 12)
        self.options(lines)
        self.choices(
            "paper",
            papers,
            {"a4": "A4", "letter": tr("Letter")},
            self.paper,
            partial(self.shell.choose, Settings.paper),
        )
        for sort, cell in zip(("pdf", "svg", "png"), columns(save, 0, 0, 0)):
            self.button(
                sort, cell, tr("Save {sort}", sort=sort.upper()), partial(self._save, painting, name, sort)
            )
        self.button("copy", copy, tr("Copy as an image"), partial(self._copy, painting))
        self.button("print", printing, tr("Print…"), partial(self._print, painting), "primary")

    def _save(self, painting: export.Painting, name: str, sort: str) -> None:
        path = self.shell.ask_for_path(tr("Save the page"), f"{file_name(name)}.{sort}", sort.upper())
        try:
            if path:
                export.write(painting, path, self.paper)
                self.explain(tr("Saved as {path}", path=path))
        except (OSError, BadFile) as error:
            self.ask(
                tr("It could not be saved: {problem}", problem=getattr(error, "strerror", None) or error)
            )

    def _copy(self, painting: export.Painting) -> None:
        QGuiApplication.clipboard().setImage(export.image(painting, self.paper, 200))
        self.explain(tr("Copied. Paste it wherever you like."))

    def _print(self, painting: export.Painting) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(
            QPageLayout(QPageSize(export.PAPERS[self.paper]), QPageLayout.Orientation.Portrait, QMarginsF())
        )
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            # The dialog may have changed the paper, and the page is laid out for whatever it is.
            size = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size() * UNITS_PER_MM
            export.paint_on(
                printer, painting, QRectF(0, 0, size.width(), size.height()), printer.resolution()
            )
        dialog.deleteLater()


class Posters(_Printable):
    def __init__(self, shell: Frame, sitting: Sitting, seat: int | None = None) -> None:
        super().__init__(shell)
        self._sitting, shown = sitting, sitting.shown
        visible = [seat for seat in shown.boards if seat in shown.scores]
        self._seats: list[int | None] = [
            *visible,
            *([None] if len(visible) == len(shown.players) > 1 else []),
        ]
        self._seat = seat if seat is not None or not visible else visible[0]

    def page(self) -> tuple[export.Painting, str, object] | None:
        if not self._seats:
            return None
        table, saving = self._sitting.shown, self.shell.settings.ink_saving
        poster = Poster.of(table, self._seat, saving)
        name = poster.title if self._seat is None else f"{poster.title} - {table.players[self._seat].name}"
        return poster.paint, name, (self._seat, saving, poster.title)

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("A poster for the fridge"))
        self.show_page(body)

    def _choose(self, seat: int | None) -> None:
        self._seat = seat
        self.refresh()

    def _retitle(self, seat: int, text: str) -> None:
        self._sitting.restyle(seat, title=text.strip())
        self.refresh()

    def options(self, lines: list[QRectF]) -> None:
        players = self._sitting.shown.players
        names = {seat: tr("The whole table") if seat is None else players[seat].name for seat in self._seats}
        self.menu(
            "whose",
            lines[0],
            names[self._seat],
            [(name, partial(self._choose, seat)) for seat, name in names.items()],
        )
        if self._seat is not None:
            self.field(
                f"title:{self._seat}",
                lines[1],
                tr("Give it a title"),
                players[self._seat].title,
                partial(self._retitle, self._seat),
            )
        looks = {False: tr("Night"), True: tr("Ink-saving")}
        self.choices(
            "look",
            lines[2],
            looks,
            self.shell.settings.ink_saving,
            partial(self.shell.choose, Settings.ink_saving),
        )


class BlankSheets(_Printable):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        rules = shell.sitting.shown.state.rules if shell.sitting else None
        self._rules = (
            rules
            if isinstance(rules, Rules)
            else plan.remembered(shell.settings, UNIVERSE.name).rule_set(UNIVERSE.name)
        )

    def page(self) -> tuple[export.Painting, str, object]:
        return BlankSheet(self._rules).paint, tr("Blank sheet"), None

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Blank sheets"))
        self.show_page(body)

    def options(self, lines: list[QRectF]) -> None:
        words = tr(
            "A sheet and the object key at true size, by the rules '{name}'. Print one for each player "
            "who prefers a pencil, and set their seat to 'On paper'.",
            name=self._rules.name,
        )
        self.text("about", lines[0].united(lines[-1]), words, 17)
