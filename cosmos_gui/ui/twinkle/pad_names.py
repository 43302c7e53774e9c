"""The first step of the score pad: who played."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QLineEdit

from cosmos_gui.art.easel import inset
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.ui.play import plan
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.layout import columns, stack


def lay_out(page: Page, box: QRectF, opened: OpenScorePad) -> None:
    pad = opened.state
    page.card("names", box)
    lines = stack(inset(box, 20), pad.rules.play.most_players, 52, 12)
    for seat, (player, line) in enumerate(zip(pad.players, lines)):
        name, remove = columns(line, 0, 52)
        name_field(page, name, opened, seat)
        if can_remove(page, opened, seat):
            text = tr("Remove {name}", name=player.name)
            page.button(f"remove:{seat}", remove, text, partial(unseat, opened, seat), "quiet", icon="clear")
    if len(pad.players) < pad.rules.play.most_players:

        def add() -> None:
            start_typing(page, add_seat(opened))

        page.button(
            "add", columns(lines[len(pad.players)], 0, 52)[0], tr("Add a player"), add, "quiet", icon="plus"
        )


def name_field(page: Page, box: QRectF, opened: OpenScorePad, seat: int) -> Field:
    def rename(name: str) -> None:
        if seat < len(opened.players):
            opened.edit(opened.state.restyled(seat, name=name.strip() or plan.person_name(seat)))

    return page.field(f"name:{seat}", box, tr("Player's name"), opened.players[seat].name, rename, most=30)


def start_typing(page: Page, seat: int) -> None:
    """Letters then go to the name, and are not taken for commands."""
    if isinstance(field := page.parts.get(f"name:{seat}"), QLineEdit):
        field.setFocus(Qt.FocusReason.OtherFocusReason)
        field.selectAll()


def add_seat(opened: OpenScorePad) -> int:
    pad = opened.state
    opened.edit(pad.seated((*pad.players, Player(plan.person_name(len(pad.players))))))
    return len(pad.players)


def can_remove(page: Page, opened: OpenScorePad, seat: int) -> bool:
    """Not if a phone would find itself in another seat."""
    count = len(opened.players)
    return count > 1 and not any(map(page.shell.phones.on_phone, range(seat, count)))


def unseat(opened: OpenScorePad, seat: int) -> None:
    opened.edit(opened.state.unseated(seat))
