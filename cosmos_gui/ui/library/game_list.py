"""The list of saved games: a model that fetches a page at a time, and a view that lays it out as cards."""

from pathlib import Path

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.library.entry import LibraryEntry
from cosmos_gui.library.index import Query
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.library import cards
from cosmos_gui.ui.library.catalogue import Catalogue
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import ENTER

Place = QModelIndex | QPersistentModelIndex
TOP_LEVEL = QModelIndex()
Role = Qt.ItemDataRole
_PAGE = 40
_CARD = QSize(380, 128)  # Design units, roughly.
_SCROLL_BAR = 16  # Pixels.


class Entries(QAbstractListModel):
    def __init__(self, parent: QObject, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self.catalogue, self.search = catalogue, Query()
        self.entries: list[LibraryEntry] = []
        self._more = False

    def rowCount(self, parent: Place = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Place, role: int = Role.DisplayRole) -> str | None:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.caption(index.row()).spoken
        return cards.about(self.entries[index.row()]) if role == Role.AccessibleDescriptionRole else None

    def caption(self, row: int) -> cards.Caption:
        return cards.caption(self.entries[row], self.catalogue.has_failed(self.entries[row]))

    def canFetchMore(self, parent: Place) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Place) -> None:
        start = len(self.entries)
        page = self.catalogue.index.page(self.search, start, _PAGE)
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(TOP_LEVEL, start, start + len(page) - 1)
            self.entries += page
            self.endInsertRows()

    def load(self, search: Query) -> None:
        """The same search keeps as many rows as have been scrolled through."""
        count = max(len(self.entries), _PAGE) if search == self.search else _PAGE
        entries, self.search = self.catalogue.index.page(search, 0, count), search
        self._more = len(entries) == count
        if [entry.path for entry in entries] != [entry.path for entry in self.entries]:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
        elif entries:
            self.entries = entries
            self.dataChanged.emit(self.index(0), self.index(len(entries) - 1))


class _Cards(QStyledItemDelegate):
    def __init__(self, game_list: "GameList") -> None:
        super().__init__(game_list)
        self._game_list = game_list

    def sizeHint(self, option: QStyleOptionViewItem, index: Place) -> QSize:
        return self._game_list.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Place) -> None:
        game_list, shell = self._game_list, self._game_list.panel.shell
        entry, ratio, theme = (
            game_list.entries.entries[index.row()],
            game_list.devicePixelRatioF(),
            shell.settings.theme,
        )
        card = QImage(option.rect.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        card.setDevicePixelRatio(ratio)
        card.fill(Qt.GlobalColor.transparent)
        lit, chosen = (bool(option.state & flag) for flag in (_HOVERED, _CHOSEN))
        PAINTING.note()
        with Easel(card, theme, shell.settings.text_scale) as easel:
            easel.scale(shell.unit, shell.unit)
            box = inset(QRectF(0, 0, option.rect.width() / shell.unit, option.rect.height() / shell.unit), 5)
            picture = game_list.entries.catalogue.picture(entry, theme.dark)
            cards.paint(easel, box, entry, game_list.entries.caption(index.row()), picture, lit, chosen)
        painter.drawImage(option.rect.topLeft(), card)


_HOVERED, _CHOSEN = QStyle.StateFlag.State_MouseOver, QStyle.StateFlag.State_Selected


class GameList(QListView):
    picked = Signal()

    def __init__(self, panel: Panel, entries: Entries) -> None:
        super().__init__(panel)
        self.panel, self.entries = panel, entries
        self._loading = False
        self.setModel(entries)
        self.setItemDelegate(_Cards(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionRectVisible(False)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(entries.catalogue.forget_requests)
        self.verticalScrollBar().valueChanged.connect(lambda: self.viewport().update())
        self.entered.connect(lambda index: panel.shell.explain(cards.about(entries.entries[index.row()])))
        self.selectionModel().selectionChanged.connect(self._chose)

    def _chose(self) -> None:
        if not self._loading:
            self.picked.emit()

    @property
    def chosen(self) -> LibraryEntry | None:
        chosen = self.selectedIndexes()
        return self.entries.entries[chosen[0].row()] if chosen else None

    def load(self, search: Query, choose: Path | None = None) -> None:
        """Unless the search is new, the choice and the scrolling stay as they were."""
        same, scrolled = search == self.entries.search, self.verticalScrollBar().value()
        path = choose or (self.chosen.path if self.chosen and same else None)
        self._loading = True
        if not same:
            self.entries.catalogue.forget_requests()
            self.clearSelection()
        self.entries.load(search)
        row = next((row for row, entry in enumerate(self.entries.entries) if entry.path == path), None)
        self.executeDelayedItemsLayout()
        if row is not None:
            self.setCurrentIndex(self.entries.index(row))
        if not choose:
            self.verticalScrollBar().setValue(scrolled if same else 0)
        self._loading = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        shell, width = self.panel.shell, self.width() - _SCROLL_BAR - 2
        card = _CARD * (shell.unit * (1 + shell.settings.text_scale) / 2)
        across, down = max(width // card.width(), 1), max(round(self.height() / card.height()), 1)
        self.setGridSize(QSize(width // across, -(-self.height() // down)))
        self.verticalScrollBar().setSingleStep(card.height() // 3)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing belongs to the search, and commands to the screen."""
        commands = (*ENTER, Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_F2, Qt.Key.Key_Escape)
        if event.key() in commands or keyboard.letter(event).strip():
            event.ignore()
        else:
            super().keyPressEvent(event)
