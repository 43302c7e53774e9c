"""The one form at the end, for paper seats that tapped no cards. The host holds its numbers."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, TOP, grid, inset
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.stepper import stepper
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.paper.end_form import EndForm, FormLine


def end_form(screen: PlayPage[Universe], box: QRectF) -> str:
    """For the first seat that is due, and one at the laptop before one on a phone. Returns the prompt."""
    client = screen.client
    seat = min(client.laptop.state.waiting, key=lambda seat: seat not in client.seats)
    for other in client.laptop.state.waiting:
        if client.of(other).taken_back and (back := _form(screen, other)):
            client.ask(client.of(other), asks.Hold, back.held)
    form = _form(screen, seat)
    assert form
    top, foot = rows(centred(box, 1240, 540), 0, 52, gap=14)
    left, right = columns(top, 760, 0, gap=14)
    screen.card("counts card", left)
    screen.card("points card", right)
    _counts(screen, inset(left, 18), seat, [line for line in form.lines if line.counted])
    _points(screen, inset(right, 18), seat, [line for line in form.lines if not line.counted])
    screen.button(
        "tallied", centred(foot, 280, 52), tr("Score this sheet"), partial(_hand_in, screen, seat), "primary"
    )
    return tr("{name}: what is on your paper sheet?", name=screen.name(seat))


def _form(screen: PlayPage[Universe], seat: int) -> EndForm | None:
    turn = screen.client.of(seat).turn
    return turn if isinstance(turn, EndForm) else None


def _hand_in(screen: PlayPage[Universe], seat: int) -> None:
    if form := _form(screen, seat):
        screen.play(form.move)


def _box(screen: PlayPage[Universe], box: QRectF, seat: int, line: FormLine, place: int) -> None:
    def change(number: int) -> None:
        if form := _form(screen, seat):
            held = form.with_number(line.counted, line.key, place, number).held
            screen.client.ask(screen.client.of(seat), asks.Hold, held)
            screen.refresh()

    name = f"{line.name} {place + 1}" if line.numbers[1:] else line.name
    stepper(screen, f"{line.key}:{place + line.counted}", box, name, line.numbers[place], change)


def _counts(screen: PlayPage[Universe], box: QRectF, seat: int, lines: list[FormLine]) -> None:
    title, heads, rest = rows(box, 34, 24, 0)
    screen.text("counts", title, tr("Count these, and the app scores them"), 20, bold=True)
    for quadrant, cell in enumerate(grid(columns(heads, 150, 0)[1], 4, 1, 16), 1):
        screen.text(
            f"quadrant:{quadrant}", cell, tr("Quadrant {number}", number=quadrant), 14, "muted", CENTRE
        )
    for line, row in zip(lines, stack(rest, len(lines), 50, min(30, 120 / max(len(lines), 1)))):
        words, cells = columns(row, 150, 0)
        screen.text(f"kind:{line.key}", words, line.name, 17)
        for place, cell in enumerate(grid(cells, 4, 1, 16)[: len(line.numbers)]):
            _box(screen, cell, seat, line, place)


def _points(screen: PlayPage[Universe], box: QRectF, seat: int, lines: list[FormLine]) -> None:
    title, _, rest = rows(box, 34, 24, 0)
    screen.text("points", title, tr("Add up the points for these"), 20, bold=True)
    for line, row in zip(lines, stack(rest, len(lines), 88, 2)):
        words, cell = columns(row, 0, 140)
        name, how = rows(words, 24, 0, gap=0)
        screen.text(f"category:{line.key}", name, line.name, 17)
        screen.text(f"rule:{line.key}", how, line.how, 14, "muted", TOP)
        _box(screen, rows(cell, min(cell.height(), 50), 0)[0], seat, line, 0)
