"""The system's printers."""

import sys

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from cosmos_gui.art import export

NATIVE_DIALOG = sys.platform in ("win32", "darwin")


def default_printer() -> QPrinter | None:
    """With none set up, Qt falls back to PDF, for which Windows and macOS show no dialog at all."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    real = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    return printer if real or not NATIVE_DIALOG else None


def set_up(printer: QPrinter, paper: str) -> None:
    """One setting at a time and full page first, since a printer with margins refuses a layout without."""
    printer.setFullPage(True)
    printer.setPageSize(QPageSize(export.PAPERS[paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setPageMargins(QMarginsF())


def confirmed(printer: QPrinter, parent: QWidget) -> bool:
    dialog = QPrintDialog(printer, parent)
    agreed = bool(dialog.exec())
    dialog.deleteLater()
    return agreed


def send(printer: QPrinter, document: export.Document) -> bool:
    """On whatever paper, and for whichever pages, the dialog has chosen."""
    printer.setFullPage(True)
    ranges = printer.pageRanges()
    return export.print_on(
        printer,
        lambda paper: [
            page
            for number, page in enumerate(document(paper), 1)
            if ranges.isEmpty() or ranges.contains(number)
        ],
    )
