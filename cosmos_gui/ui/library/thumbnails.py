"""Small pictures of saved games, kept on disk so that the start screen need not replay them."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.definition import Onlooker
from cosmos_gui.core.files import BadFile
from cosmos_gui.core.words import tr
from cosmos_gui.table.autosave import open_game
from cosmos_gui.table.games import EDITOR, SCORE_PAD
from cosmos_gui.table.pad_table import AnyTable
from cosmos_gui.table.record import game_of
from cosmos_gui.table.table import Table
from cosmos_gui.ui.play import boards
from cosmos_gui.ui.play.names import briefly

_SIDE = 240
_MOST_KEPT = 30


def read(path: Path) -> AnyTable | None:
    try:
        return open_game(path).saver.table
    except BadFile:
        return None


def make(table: AnyTable | None, theme: Theme, keep_at: Path) -> QImage:
    """The picture carries its captions as text."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Easel(image, theme) as easel:
        shown = (
            ()
            if table is None
            else table.game.view(table.state, Onlooker()).boards
            if isinstance(table, Table)
            else (0,)
        )
        if table and shown:
            boards.paint(easel, QRectF(image.rect()), table.state, shown[0], table.players[shown[0]])
        else:
            boards.paint_cover(easel, QRectF(image.rect()))
    if table is None:
        image.setText("state", tr("Cannot be read"))
        image.setText("over", "yes")
        return image
    name, state = table.record.game, table.state
    title = {EDITOR: tr("Constellation editor"), SCORE_PAD: tr("Score pad")}.get(
        name, tr(game_of(name).title)
    )
    playing = tr("Round {round}", round=max(table.state.round, 1)) if isinstance(table, Table) else tr("Open")
    image.setText("game", title)
    image.setText("players", briefly(table.players, range(len(table.players)), everyone=False))
    image.setText("state", f"{tr('Finished') if state.over else playing} · {table.setup.date}".strip(" ·"))
    image.setText("over", "yes" if state.over else "")
    with contextlib.suppress(OSError):
        keep_at.parent.mkdir(parents=True, exist_ok=True)
        image.save(str(keep_at))
        for old in sorted(keep_at.parent.glob("*.png"), key=lambda p: p.stat().st_mtime)[:-_MOST_KEPT]:
            old.unlink()
    return image
