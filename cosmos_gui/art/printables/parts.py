"""Each game's kit, in the two parts that are printed apart: one for each player, and one for the table."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from cosmos_gui.art.export import Document
from cosmos_gui.art.printables import player, twinkle, universe
from cosmos_gui.art.printables.blocks import PrintedPage
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.engine.rules import Rules as TwinkleRules
from cosmos_gui.universe.engine.rules import Rules as UniverseRules


class Part(NamedTuple):
    name: str
    pages: Callable[[QSizeF], list[PrintedPage]]


@functools.singledispatch
def parts(rules: RuleSet) -> list[Part]:
    """A game that registers none has no kit."""
    return []


@parts.register
def _universe(rules: UniverseRules) -> list[Part]:
    return [
        Part(tr("A player's page"), functools.partial(player.pages, rules)),
        Part(tr("For the table"), functools.partial(universe.for_the_table, rules)),
    ]


@parts.register
def _twinkle(rules: TwinkleRules) -> list[Part]:
    return [
        Part(tr("The score sheet"), functools.partial(twinkle.score_sheet, rules)),
        Part(tr("The reference"), functools.partial(twinkle.reference, rules)),
    ]


def document(chosen: list[Part]) -> Document:
    return lambda paper: [page.paint for part in chosen for page in part.pages(paper)]


def whole(rules: RuleSet) -> Document:
    return document(parts(rules))
