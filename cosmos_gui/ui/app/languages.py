"""The window's language, and that of Qt's own dialogs."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cosmos_gui.core.catalogue import ENGLISH, best_language
from cosmos_gui.core.words import language, set_process_language


def speak(wanted: Iterable[str]) -> bool:
    """The first of some tags that ships. Returns whether that is a change."""
    code, application = best_language(wanted), QCoreApplication.instance()
    if code == language() or application is None:
        return False
    set_process_language(code)
    QLocale.setDefault(QLocale(code))
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.deleteLater()
    if code != ENGLISH:
        translator = QTranslator(application)
        translator.load(
            QLocale(code), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        )
        application.installTranslator(translator)
    return True
