"""A scripted phone's choices, from the parts that it was sent."""

import itertools
import math

from cosmos_gui.web.self_test import STAR

CIRCLE = [
    (50 + 30 * math.sin(step * math.tau / 60), 50 - 30 * math.cos(step * math.tau / 60)) for step in range(61)
]


def strokes_for(option):
    if option == "star":
        corners = itertools.pairwise(STAR)
        edges = [(x + (u - x) * n / 8, y + (v - y) * n / 8) for (x, y), (u, v) in corners for n in range(8)]
        return [[*edges, STAR[-1]]]
    return [CIRCLE]


def next_event(parts, chance):
    """None while the table waits for somebody else."""
    event = (
        _CHOICES.get(parts["table"]["screen"], lambda parts, chance: None)(parts, chance) if parts else None
    )
    return event and event | {"prompt": parts["table"]["prompt"]}


def _desk(parts, chance):
    option = parts.get("body/option")
    if not option:
        options = [card["option"] for card in parts["body/firstSteps"] if not card["onSheet"]]
        return {"do": "pick", "option": chance.choice(options)}
    strokes = strokes_for(option)
    if len(parts["hand/big"]) < len(strokes):
        return {"do": "sketch", "big": True, "points": strokes[len(parts["hand/big"])], "pixel": 0.3}
    if parts["hand"]["unplaced"]:
        left, top, width, height = next(s["box"] for s in parts["round"]["shapes"] if s["option"] == option)
        at = left + width * chance.random(), top + height * chance.random()
        return {"do": "place", "at": at, "tool": "drag", "big": False}
    return {"do": "done" if parts["table"]["tone"] == "good" else "pass"}


def _turn(parts, chance):
    if not parts["table"]["mine"]:
        return None
    rolled, offered = parts["body/rolled"], {each["key"] for each in parts["actions"] if each["enabled"]}
    if rolled and (legal := [branch["star"] for branch in parts["body/sky"]["branches"] if branch["legal"]]):
        return {"do": "put", "star": chance.choice(legal)}
    if due := offered & {"roll", "pass"}:
        return {"do": max(due)}
    tray = [die["id"] for die in parts["body/tray"] if die["there"]]
    supply = [die["id"] for die in parts["body/supply"] if die["there"] and die["id"] not in tray]
    dice = tray if rolled else supply
    return {"do": "tap", "die": chance.choice(dice)} if dice else None


_CHOICES = {
    "desk": _desk,
    "turn": _turn,
    "reveal": lambda parts, chance: next(
        (a["command"] for a in parts["actions"] if a["key"] == "roll"), None
    ),
    "vote": lambda parts, chance: {"do": "vote", "choice": None},
}
