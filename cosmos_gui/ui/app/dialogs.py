"""The system's dialogs for choosing a file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import readable, with_suffix
from cosmos_gui.storage.folders import user_folder


def to_open(window: QWidget) -> Path | None:
    sorts = tr("Cosmos games") + " (*.cosmos);;" + tr("All files") + " (*)"
    name, _ = QFileDialog.getOpenFileName(window, tr("Open a game"), str(user_folder("games")), sorts)
    return Path(name) if name else None


def to_save(window: QWidget, title: str, name: str, sort: str) -> Path | None:
    """The path always ends in the suffix of `name`. Qt adds that only to a name with no dot in it."""
    suffix = Path(name).suffix
    dialog = QFileDialog(window, title, str(Path.home() / readable(name)), f"{sort} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    try:
        while dialog.exec():
            typed = Path(dialog.selectedFiles()[0])
            path = with_suffix(typed, suffix)
            if path == typed or not path.exists() or _may_replace(window, title, path):
                return path
        return None
    finally:
        dialog.deleteLater()


def _may_replace(window: QWidget, title: str, path: Path) -> bool:
    yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
    text = tr("{name} already exists. Replace it?", name=path.name)
    question = QMessageBox(QMessageBox.Icon.Warning, title, text, yes | no, window)
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setDefaultButton(no)
    answer = question.exec()
    question.deleteLater()
    return answer == yes
