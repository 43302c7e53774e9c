"""A screen of pages to leaf through, save, copy and print."""

import itertools
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QGuiApplication

from cosmos_gui.art import export
from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.storage.files import BadFile, cause, file_name, unused_path
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.prints import printing
from cosmos_gui.ui.widgets import image_cache
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack

_EDITIONS = itertools.count(1)  # A number for each layout, by which its preview is kept.


class Job(NamedTuple):
    document: export.Document
    name: str
    look: object  # Changes whenever the pages do.
    page_names: tuple[str, ...] = ()


class PageViewer(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._number = self._edition = 0
        self._laid_out: tuple[object, list[export.Painting]] = None, []

    @property
    def paper(self) -> str:
        letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        chosen = self.shell.settings.paper
        return chosen if chosen in export.PAPERS else "letter" if letter else "a4"

    def turn_to(self, number: int) -> None:
        self._number = number
        self.refresh()

    def _pages(self, job: Job) -> list[export.Painting]:
        if self._laid_out[0] != (job.look, self.paper):
            self._edition = next(_EDITIONS)
            self._laid_out = (job.look, self.paper), list(job.document(export.page_of(self.paper).size()))
        return self._laid_out[1]

    def show_job(self, body: QRectF, job: Job, lines: int = 4) -> list[QRectF]:
        """Returns so many lines for the screen's own options."""
        page, pages = export.page_of(self.paper), self._pages(job)
        number = min(self._number, len(pages) - 1)
        wide = body.height() * page.width() / page.height()
        preview, controls = columns(centred(body, wide + 460, body.height()), wide, 0, gap=40)
        look = ("preview", self._edition, number)

        def scaled(easel: Easel, box: QRectF) -> None:
            easel.scale(box.width() / page.width(), box.width() / page.width())
            easel.text_scale = 1
            pages[number](easel, page)

        def painting(easel: Easel, box: QRectF) -> None:
            image_cache.kept(easel, box, look, scaled, slow=True)

        self.picture("preview", preview, painting, job.name, look)
        leaf, box = rows(controls, 44, 0)
        if len(pages) > 1:
            self._leaf(leaf, number, len(pages))
        self.card("controls", box)
        above, papers, save, copy, send = rows(inset(box, 20), 0, 46, 46, 46, 54, gap=10)
        sizes = {"a4": "A4", "letter": tr("Letter"), "a5": "A5"}
        self.choices("paper", papers, sizes, self.paper, partial(self.shell.choose, Settings.paper))
        for sort, cell in zip(("pdf", "svg", "png"), columns(save, 0, 0, 0)):
            self.button(sort, cell, tr("Save {sort}", sort=sort.upper()), partial(self._save, job, sort))
        self.button("copy", copy, tr("Copy as an image"), partial(self._copy, pages[number]))
        text = tr_count("Print 1 page…", "Print {count} pages…", len(pages)) if pages[1:] else tr("Print…")
        self.button("print", send, text, partial(self._print, job), "primary")
        return stack(above, lines, 48, 12)

    def _leaf(self, box: QRectF, number: int, count: int) -> None:
        before, words, after = columns(box, 60, 0, 60)
        for key, cell, text, icon, step in (
            ("page before", before, tr("The page before"), "back", -1),
            ("page after", after, tr("The next page"), "next", 1),
        ):
            self.button(
                key, cell, text, partial(self.turn_to, (number + step) % count), icon=icon, repeats=True
            )
        self.text(
            "page", words, tr("Page {number} of {count}", number=number + 1, count=count), 17, "text", CENTRE
        )

    def _save(self, job: Job, sort: str) -> None:
        path = self.shell.ask_for_path(tr("Save"), f"{file_name(job.name)}.{sort}", sort.upper())
        try:
            if path:
                self.explain(self._write(job, path, sort))
        except (OSError, BadFile) as error:
            self.ask(tr("It could not be saved: {problem}", problem=cause(error)))

    def _write(self, job: Job, path: Path, sort: str) -> str:
        """A PDF holds every page. Pictures get a file each, and replace none."""
        pages = self._pages(job)
        if sort == "pdf":
            export.write_pages(job.document, path, self.paper)
        elif len(pages) == 1:
            export.write(pages[0], path, self.paper)
        else:
            for page, name in zip(pages, job.page_names or range(1, len(pages) + 1)):
                stem = file_name(f"{path.stem} - {name}")
                export.write(page, unused_path(path.parent, stem, f".{sort}"), self.paper)
            return tr_count(
                "Saved 1 file in {folder}", "Saved {count} files in {folder}", len(pages), folder=path.parent
            )
        return tr("Saved as {path}", path=path)

    def _copy(self, painting: export.Painting) -> None:
        QGuiApplication.clipboard().setImage(export.image(painting, self.paper, 200))
        self.explain(tr("Copied. Paste it wherever you like."))

    def _print(self, job: Job) -> None:
        instead = (tr("Save PDF"), partial(self._save, job, "pdf"))
        if (printer := printing.default_printer()) is None:
            self.ask(tr("No printer is set up on this computer. Save a PDF, to print elsewhere?"), instead)
            return
        printing.set_up(printer, self.paper)
        if not printing.confirmed(printer, self):
            return
        if printing.send(printer, job.document):
            self.explain(tr("Sent to the printer."))
        else:
            self.ask(tr("The printer did not take the pages. Save a PDF instead?"), instead)
