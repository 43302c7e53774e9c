"""Posters and kits, saved and printed."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from cosmos_gui.art.timelapse import encoding
from cosmos_gui.core.game import winners
from cosmos_gui.table import rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.ui.play import routes, rule_choice
from cosmos_gui.ui.prints import printing
from tests.tools import play


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


@pytest.fixture
def posters(app):
    """A finished game that a bot has won against two people."""
    played = play.bot_game("twinkle", ["easy"] * 3)
    bot = winners(played.state)[0]
    people = iter(play.people(2))
    players = tuple(p if seat == bot else next(people) for seat, p in enumerate(played.players))
    app.window.play(Table(replace(played.record, players=players)))
    app.press("poster")
    return players


def test_the_poster_opens_on_a_person_though_a_bot_won(app, posters):
    assert app.part("whose").accessibleName() in ("Red", "Blue")


def test_everyones_posters_are_saved_and_printed_in_one_go(app, posters, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(tmp_path / "Party 24.12")])
    (tmp_path / "Party 24.12 - Red.svg").write_text("older")
    app.choose("whose", "Everyone")
    app.press("pdf", "svg")
    assert pages_in(tmp_path / "Party 24.12.pdf") == 3
    assert sorted(path.name[14:] for path in tmp_path.glob("*.svg")) == [
        "Blue.svg",
        "Red (2).svg",
        "Red.svg",
        "The whole table.svg",
    ]

    def choose_two_pages(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.printer().setFromTo(2, 3)
        return 1

    monkeypatch.setattr(printing, "NATIVE_DIALOG", False)
    monkeypatch.setattr(QPrintDialog, "exec", choose_two_pages)
    app.press("print")
    assert pages_in(tmp_path / "printed.pdf") == 2


class PrinterWithMargins(QPrinter):
    """Like Qt's real ones, it refuses margins under its own unless it prints the full page."""

    def setPageLayout(self, layout):
        return self.fullPage() and super().setPageLayout(layout)

    def setPageMargins(self, *margins):
        return self.fullPage() and super().setPageMargins(*margins)


def test_a_printer_with_margins_gets_the_chosen_paper_and_the_whole_page(qapp):
    printer = PrinterWithMargins()
    printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    printing.set_up(printer, "a5")
    layout = printer.pageLayout()
    assert layout.pageSize().id() == QPageSize.PageSizeId.A5 and layout.margins() == QMarginsF()
    assert layout.orientation() == QPageLayout.Orientation.Portrait


def test_with_no_printer_print_offers_a_pdf(app, tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "NATIVE_DIALOG", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(app.window, "ask_for_path", lambda title, name, sort: tmp_path / name)
    app.window.visit(routes.BlankSheets())
    app.press("game:twinkle", "print")
    assert "No printer" in app.screen.question[0]
    app.press("answer:0")
    assert pages_in(tmp_path / "Twinkle - The whole kit.pdf") == 2


def test_the_kit_follows_the_rules_that_are_picked(app, tmp_path, monkeypatch):
    monkeypatch.setattr(app.window, "ask_for_path", lambda title, name, sort: tmp_path / "page.svg")
    rule_choice.use(app.window.settings, rulebook.edition("universe", 2), None)
    app.window.visit(routes.BlankSheets())
    app.press("paper:a4", "part:0", "svg")
    assert "gently oval" in (tmp_path / "page.svg").read_text()
    app.choose("rules", "Classic")
    app.press("svg")
    assert "gently oval" not in (tmp_path / "page.svg").read_text()


def test_the_poster_opens_on_art_and_its_time_lapse_is_saved_behind_a_progress_bar(
    app, posters, tmp_path, monkeypatch
):
    monkeypatch.setattr(encoding, "_FRAME", 200)
    monkeypatch.setattr(
        app.window, "ask_for_path", lambda title, name, sort: tmp_path / f"ours.{sort.lower()}"
    )
    assert app.part("style:art").isChecked()
    app.press("style:chart", "svg")
    assert "Legend" in (tmp_path / "ours.svg").read_text(encoding="utf-8")
    app.press("style:time-lapse", "webp", "cancel", "gif")
    assert "%" in app.part("progress").text()
    app.press("back")
    app.until((tmp_path / "ours.gif").exists)
    assert (tmp_path / "ours.gif").read_bytes().startswith(b"GIF8") and not (tmp_path / "ours.webp").exists()
