"""Whether a sketch plainly does not look like the key. A hint, never a refusal."""

from cosmos_gui.ink import likeness
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Placed


def unlike_key(rules: Rules, placed: Placed) -> bool:
    looks = rules.objects[placed.kind].looks
    return looks != "anything" and not likeness.resembles(placed.strokes, looks)
