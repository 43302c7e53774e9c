"""Each player's record, and how they have fared against each rival."""

from collections.abc import Iterator

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from cosmos_gui.art.easel import CENTRE, LEFT, font, inset
from cosmos_gui.core.words import decimal, game_title, tr
from cosmos_gui.library.careers import Career, Careers
from cosmos_gui.ui.library.catalogue import Catalogue, SlicedWork
from cosmos_gui.ui.library.game_list import TOP_LEVEL, Place, Role
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel

Row = list[str]


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.heads: Row = []
        self.rows: list[Row] = []
        self.head_font = font(14)

    def rowCount(self, parent: Place = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Place = TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.heads)

    def data(self, index: Place, role: int = Role.DisplayRole) -> object:
        return _cell(self.rows[index.row()], index.column(), role)

    def headerData(self, section: int, way: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if way != Qt.Orientation.Horizontal:
            return None
        # Under a style sheet, a header's own font is not passed on to its sections.
        return self.head_font if role == Role.FontRole else _cell(self.heads, section, role)


def _cell(row: Row, column: int, role: int) -> object:
    if role == Role.TextAlignmentRole:
        return CENTRE if column else LEFT
    return row[column] if role == Role.DisplayRole and column < len(row) else None


class RecordsTable(QTableView):
    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.cells = _Cells(self)
        self.setModel(self.cells)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)

    def fill(self, heads: Row, lines: list[Row], scale: float) -> None:
        head_font = font(round(14 * scale), bold=True)
        if (heads, lines, head_font) != (self.cells.heads, self.cells.rows, self.cells.head_font):
            self.cells.beginResetModel()
            self.cells.heads, self.cells.rows, self.cells.head_font = heads, lines, head_font
            self.cells.endResetModel()
        self.setFont(font(round(16 * scale)))
        self.verticalHeader().setDefaultSectionSize(round(42 * scale))
        head = self.horizontalHeader()
        head.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        head.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        head.resizeSection(0, int(self.width() * 1.9 / (len(heads) + 0.9)))


def _called(career: Career) -> str:
    return {
        "easy": tr("{name} (easy bot)", name=career.name),
        "medium": tr("{name} (medium bot)", name=career.name),
        "hard": tr("{name} (hard bot)", name=career.name),
    }.get(career.bot, career.name)


def _contest(title: str, alone: bool) -> str:
    game = tr("Universe") if title == "Dice with the Universe" else game_title(title)
    # Translators: A column's heading, over each player's best score in that game.
    return tr("Best alone\n{game}", game=game) if alone else tr("Best\n{game}", game=game)


class Players(Panel):
    def __init__(self, parent: Panel, catalogue: Catalogue) -> None:
        super().__init__(parent.shell, parent)
        self._catalogue, self._steps = catalogue, SlicedWork(self)
        self._careers: Careers | None = None
        self._ranked: list[Career] = []
        self._chosen = ("", "")
        self._counting = self._stale = False
        catalogue.changed.connect(self._count)
        self._count()

    def _count(self) -> None:
        self._stale = self._counting
        if not self._counting:
            self._counting = True
            self._steps.run(self._counted())

    def _counted(self) -> Iterator[None]:
        careers = Careers()
        for game in self._catalogue.index.finished():
            careers.add(game)
            yield
        self._careers, self._ranked, self._counting = careers, careers.ranked(), False
        self.refresh()
        if self._stale:
            self._count()

    def _table(self, parent: Panel) -> RecordsTable:
        table = RecordsTable(parent)
        table.setAccessibleName(tr("Players"))
        table.selectionModel().currentRowChanged.connect(lambda index: self._choose(index.row()))
        return table

    def _choose(self, row: int) -> None:
        if row >= 0 and (who := (self._ranked[row].name, self._ranked[row].bot)) != self._chosen:
            self._chosen = who
            self.refresh()

    def build(self) -> None:
        if self._careers is None or not self._ranked:
            words = tr("Finish a game, and each player's record will be here.") if self._careers else ""
            self.text("nobody", self.area, words, 18, "muted", CENTRE)
            return
        left, right = columns(self.area, 0, 420, gap=14)
        contests = sorted({contest for career in self._ranked for contest in career.best})
        lines = [
            [
                _called(career),
                decimal(career.games, ","),
                _wins(career),
                *(str(career.best.get(c, "")) for c in contests),
            ]
            for career in self._ranked
        ]
        row = next((n for n, c in enumerate(self._ranked) if (c.name, c.bot) == self._chosen), 0)
        self.card("players card", left)
        table = self.part("players", inset(left, 10), self._table)
        table.fill(
            [tr("Player"), tr("Games"), tr("Wins"), *(_contest(*c) for c in contests)], lines, self._scale
        )
        if table.currentIndex().row() != row:
            table.selectRow(row)
        self._head_to_head(right, self._ranked[row], self._careers)

    @property
    def _scale(self) -> float:
        return self.shell.unit * self.shell.settings.text_scale

    def _head_to_head(self, box: QRectF, career: Career, careers: Careers) -> None:
        self.card("rivals card", box)
        title, rest = rows(inset(box, 10), 40, 0, gap=0)
        self.text(
            "rivals title", inset(title, 8, 0), tr("{name}, head to head", name=career.name), 18, bold=True
        )
        if not career.rivals:
            self.text("no rivals", rest, tr("No game against a rival yet."), 16, "muted", CENTRE)
            return
        lines = [
            [_called(careers.of[rival]), *(decimal(counts[way], ",") for way in ("ahead", "behind", "level"))]
            for rival, counts in sorted(career.rivals.items(), key=lambda item: -item[1].total())
        ]
        table = self.part("rivals", rest, RecordsTable)
        table.setAccessibleName(tr("Head to head"))
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.fill([tr("Against"), tr("Ahead"), tr("Behind"), tr("Level")], lines, self._scale)


def _wins(career: Career) -> str:
    return tr("{wins:,} of {games:,}", wins=career.wins, games=career.contests) if career.contests else ""
