"""What the presenter's `Picture` names, painted for a page."""

from typing import Any, cast

import msgspec
import numpy as np

from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.portraits import paint_portrait
from cosmos_gui.core.characters import CharacterId
from cosmos_gui.present.screen import Picture
from cosmos_gui.present.twinkle.diagrams import diagram
from cosmos_gui.web.views import sheets, skies
from cosmos_gui.web.views.pictures import ICON, Pictures


def key_of(pictures: Pictures, rules: Any, picture: Picture) -> str:
    match picture.subject:
        case "die", str(die), int() | None as value:
            return pictures.die(die, value)
        case "die", str(die):
            return pictures.die(die)
        case "object", str(kind):
            return sheets.icon(pictures, rules, kind)
        case "icon", str(name):
            return pictures.key(
                picture, lambda easel: paint_icon(easel, name, ICON.center(), 72, easel.theme.accent)
            )
        case "bot", str(character):
            face = cast(CharacterId, character)
            return pictures.key(picture, lambda easel: paint_portrait(easel, ICON, face))
        case "diagram", str(category):
            return skies.diagram_picture(pictures, diagram(rules, category))
        case ("star",):
            return pictures.key(
                picture, lambda easel: paint_star(easel, ICON.center(), 30, easel.theme.accent)
            )
    raise ValueError(f"Nothing paints {picture}")


def for_the_page(pictures: Pictures, rules: Any, value: object) -> Any:
    """Plain data, with a key for each `Picture`."""

    def plain(leaf: object) -> object:
        if isinstance(leaf, np.generic | np.ndarray):  # Geometry hands back numpy's own numbers.
            return leaf.tolist()
        if isinstance(leaf, Picture):
            return key_of(pictures, rules, leaf)
        raise NotImplementedError(f"{type(leaf).__name__} cannot go to a phone")

    return msgspec.to_builtins(value, enc_hook=plain)
