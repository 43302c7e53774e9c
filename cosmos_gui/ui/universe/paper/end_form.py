"""The one form at the end, for paper seats that tapped no cards. The host holds its numbers."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe import objects
from cosmos_gui.host.game import requests as asks
from cosmos_gui.present.commands import Command
from cosmos_gui.present.universe.paper.form import FormBox, PaperForm
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.stepper import stepper
from cosmos_gui.universe.engine.game import Universe

_Do = Callable[[Command], None]
_NAMES, _SCORED = 190, 112


def end_form(page: PlayPage[Universe], box: QRectF) -> str:
    """For the first seat that is due, and one at the laptop before one on a phone. Returns the prompt."""
    client = page.client
    seat = min(client.laptop.state.waiting, key=lambda seat: seat not in client.seats)
    for other in map(client.of, client.laptop.state.waiting):
        if other.taken_back and other.turn:  # Or else a second Undo would lose these numbers.
            client.ask(other, asks.Hold, other.turn.held)

    def do(command: Command) -> None:
        page.obey(client.of(seat), client.of(seat).turn, command)
        page.refresh()

    screen = page.present(client.of(seat), client.of(seat).turn)
    form, (hand_in,) = screen.body, screen.actions
    assert isinstance(form, PaperForm)
    top, foot = rows(centred(box, 1240, 600), 0, 52, gap=14)
    left, right = columns(top, 0, 360, gap=14)
    page.card("counts card", left)
    page.picture("points card", right, _paint_sums, look=()).lower()
    _counts(page, inset(left, 18), form, do)
    _points(page, inset(right, 18), form, do)
    total, button = columns(foot, 0, 360, gap=24)
    page.text("sheet total", total, form.total, 18, align=RIGHT, bold=True)
    page.offer(button, hand_in, do)
    return screen.line


def _paint_sums(easel: Easel, box: QRectF) -> None:
    easel.box(inset(box, 1), faded(easel.theme.accent, 0.09), easel.theme.accent, 1.5, 12)


def _box(page: PlayPage[Universe], cell: QRectF, box: FormBox, do: _Do) -> None:
    command = box.command
    key = f"{command.key}:{command.place + command.counted}"
    stepper(page, key, cell, box.name, command.number, lambda number: do(replace(command, number=number)))


def _counts(page: PlayPage[Universe], box: QRectF, form: PaperForm, do: _Do) -> None:
    rules, (title, heads, rest) = page.client.laptop.state.rules, rows(box, 34, 22, 0, gap=4)
    page.text("counts", title, form.counts_title, 20, bold=True)
    if any(line.boxes[1:] for line in form.counts):
        for name, cell in zip(form.quadrants, grid(columns(heads, _NAMES, 0, _SCORED)[1], 4, 1, 14)):
            page.text(f"heading:{name}", cell, name, 14, "muted", CENTRE)
    for line, row in zip(form.counts, stack(rest, len(form.counts), 54, min(18, 60 / len(form.counts)))):
        names, cells, scored = columns(row, _NAMES, 0, _SCORED)
        picture, words = columns(names, 46, 0)

        def painting(easel: Easel, box: QRectF, name: str = line.key) -> None:
            objects.paint_picture(easel, rules, rules.objects[name], inset(box, 2))

        page.picture(f"picture:{line.key}", picture, painting, look=())
        page.text(f"kind:{line.key}", words, line.name, 17)
        places = grid(centred(cells, cells.width(), 46), 4, 1, 14)
        if not line.boxes[1:]:
            page.text(f"in all:{line.key}", places[2], form.in_all, 14, "muted", RIGHT)
        for each, cell in zip(line.boxes, places[-len(line.boxes) :]):
            _box(page, cell, each, do)
        page.text(f"scored:{line.key}", scored, line.after, 17, "good", RIGHT, bold=True)


def _points(page: PlayPage[Universe], box: QRectF, form: PaperForm, do: _Do) -> None:
    title, rest = rows(box, 34, 0)
    page.text("points", title, form.points_title, 20, "accent", bold=True)
    for line, row in zip(form.points, stack(rest, len(form.points), 130, 4)):
        top, how = rows(row, min(46, row.height() * 0.55), 0, gap=4)
        name, cell, unit = columns(top, 0, 140, 56, gap=4)
        page.text(f"category:{line.key}", name, line.name, 17)
        _box(page, cell, line.boxes[0], do)
        page.text(f"unit:{line.key}", unit, line.after, 17, "accent", bold=True)
        page.text(f"rule:{line.key}", how, line.how, 14, "muted", TOP)
