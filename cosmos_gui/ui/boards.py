"""Players' pictures on screen, and who may see them."""

from collections.abc import Collection
from typing import Any

import shapely
from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.sheet import onto
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import points, tr
from cosmos_gui.table.pad_table import AnyTable
from cosmos_gui.ui.kit import faces
from cosmos_gui.universe import wording
from cosmos_gui.universe.game import Universe


def visible_seats(table: AnyTable, viewer: int | None) -> list[int]:
    """While a round is being drawn, a player sees their own sheet alone, unless the table is open."""
    state, seats = table.state, list(range(len(table.players)))
    if not isinstance(state, Universe) or state.phase != "draw" or table.setup.open_table:
        return seats
    people = [seat for seat in seats if not table.players[seat].bot]
    return [viewer] if viewer is not None else people if len(people) == 1 else [] if people else seats


def scores_are_secret(state: Any) -> bool:
    """Before a vote for the best-looking universe, nobody's total is shown to the room."""
    return isinstance(state, Universe) and state.deal.vote and state.phase not in ("tally", "over")


def paint(
    easel: Easel, box: QRectF, state: Any, seat: int, player: Player, lit: Collection[Any] | None = None
) -> None:
    picture = state.sheets[seat] if isinstance(state, Universe) else tuple(state.skies[seat])
    key = (picture, player.paper, tuple(player.shape.items()), None if lit is None else frozenset(lit))
    faces.kept(easel, box, key, lambda inner, area: board.paint_board(inner, state, seat, player, area, lit))


def about_object(state: Universe, seat: int, at: QPointF) -> str:
    """The object at a point of a sheet, in millimetres, and what it scores."""
    spot = shapely.Point(at.x(), at.y())
    for placed in state.sheets[seat].objects:
        if shapely.dwithin(placed.body, spot, 1):
            earned = sum(award.points for award in state.score(seat).awards if placed in award.earners)
            rule = wording.about_kind(state.rules, state.rules.objects[placed.kind])
            return f"{rule} {tr('This one has {points}.', points=points(earned))}"
    return ""


def about_at(state: Any, seat: int, box: QRectF, at: QPointF) -> str:
    if not isinstance(state, Universe):
        return ""
    return about_object(state, seat, onto(state.rules, box).inverted()[0].map(at))


def paint_cover(easel: Easel, box: QRectF) -> None:
    """A sheet lying face down."""
    easel.box(box, easel.theme.raised, easel.theme.line)
    easel.stardust(box.adjusted(6, 6, -6, -6), 40)
    paint_star(easel, box.center(), box.height() / 7, easel.theme.accent, 8)
