"""What the hard bot thinks a sky will still earn."""

import functools
import math

import numpy as np

from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.bots.gains import Array, gains
from cosmos_gui.twinkle.engine import missions
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from cosmos_gui.twinkle.engine.rules import Mission
from cosmos_gui.twinkle.engine.sky import DICE, Sky

# Points still to come for each entry of `signs`, by dice left to place (1 to 6).
# Least squares on the bot's own games: tests/tools/fit_twinkle.py.
WEIGHTS = np.array([
    [-0.68, 1.48, 0.38, 0.06, -0.39, -0.03, 0.1, 0.04, -0.03, 0.08, -0.04, -0.17, 0.97],
    [-1.74, 2.26, 0.74, 0.12, 0.04, 0.11, 0.27, 0.1, 0.02, -0.06, 0.09, -0.17, 3.17],
    [-1.3, 1.61, 1.15, 0.2, 0.19, 0.26, 0.4, 0.16, -0.12, -0.05, 0.03, -0.25, 6.02],
    [-0.4, 0.64, 0.96, 0.33, -0.35, 0.76, 0.84, 0.15, -0.2, 0.05, 0.12, -0.16, 9.48],
    [-0.95, 0.83, 0.98, 0.47, 0.98, 0.83, 1.04, 0.06, -0.16, 0.56, 0.15, 0.47, 10.81],
    [-0.07, -0.47, 2.65, -0.0, 1.2, -0.12, 0.61, -0.48, -0.99, 1.13, -1.42, 0.0, 16.04],
])  # fmt: skip

# How much one more die adds to a measure, and how widely that varies.
_DRIFT = {
    "sum": (4.3, 2.3),
    "types": (0.3, 0.4),
    "colours": (0.35, 0.45),
    "values": (0.6, 0.45),
    "top_faces": (0.25, 0.4),
    "drop": (0.2, 0.8),
}
_USUAL_DRIFT = (0.4, 0.5)


@functools.lru_cache(maxsize=16)
def _manners(kinds: tuple[ColourScoring, ...]) -> tuple[list[str], ...]:
    """The colours that score by neighbours, by line, by star, as a set, and by their company."""
    manners: dict[str, list[str]] = {name: [] for name in ("neighbours", "line", "star", "set", "company")}
    for colour, kind in zip(COLOURS, kinds):
        if kind.counts != "sum" and kind.paid(len(COLOURS)) > kind.paid(0):
            wide = "set" if kind.scores == "together" and kind.colour == "same" else "company"
            manners.get(kind.where, manners[wide]).append(colour)
    return tuple(manners.values())


def signs(game: Twinkle, sky: Sky, supply: tuple[str, ...]) -> list[float]:
    """The signs of a promising sky: what the supply could add to it, and its open branches."""
    parents, table = gains(game.rules, sky)
    if not parents:
        return [0.0] * WEIGHTS.shape[1]
    worth = np.maximum(table.max(axis=0), 0)
    rows = [odds.ROW[die] for die in supply]
    means = np.sort((odds.CHANCE @ worth)[rows])[::-1]
    peaks = np.sort((odds.CHANCE @ (worth * worth))[rows])[::-1]
    free = [(sky.stars.get(name), game.rules.play.branches - len(sky.branches[name])) for name in parents]
    room = [(star, count * math.sqrt((star.value - 1) / 11)) for star, count in free if star]
    colours = [star.colour for star in sky]
    stock: list[str] = [DICE[die][0] for die in supply]
    # The weights were fitted to the standard colours, and pass to any colour that scores in the same manner.
    joined, lined, starred, sets, fond = _manners(tuple(game.rules.kinds.values()))
    return [
        means[:3].sum() / 3,
        math.sqrt(peaks[:3].sum() / 3),
        means[3:9].sum() / 6,
        sum(count for star, count in free if not star),
        math.sqrt(sum(size for _, size in room)),
        sum(size * (12 - star.sides) / 4 for star, size in room),
        sum(size for star, size in room if star.colour in joined),
        sum(size * any(s.colour in lined for s in sky.lines[star.id]) for star, size in room),
        sum(colours.count(colour) % 3 * min(stock.count(colour), 3) / 3 for colour in sets),
        sum(colours.count(colour) for colour in fond),
        sum(colours.count(colour) % 2 * min(stock.count(colour), 2) / 2 for colour in starred),
        max(map(len, sky.lines.values())),
        1.0,
    ]


def promise(game: Twinkle, sky: Sky, supply: tuple[str, ...]) -> float:
    left = game.rules.play.rounds - len(sky)
    return float(WEIGHTS[min(left, len(WEIGHTS)) - 1] @ signs(game, sky, supply)) if left > 0 else 0.0


class Race:
    """The points that a seat can expect from one mission."""

    def __init__(self, game: Twinkle, mission: Mission) -> None:
        self._mission, self._rounds = mission, game.rules.play.rounds
        rivals = [sky for seat, sky in enumerate(game.skies) if seat != game.seat]
        self._rivals = [self._forecast(sky) for sky in rivals] or [(mission.par, 0)]
        contest = game.rules.contest
        self._needs_one = contest.most_needs_one and mission.best == "most"
        self._tied = missions.share(mission, contest, 2 if rivals else 1)

    def _forecast(self, sky: Sky) -> tuple[float, float]:
        drift, spread = _DRIFT.get(self._mission.measure, _USUAL_DRIFT)
        left = max(self._rounds - len(sky), 0)
        return missions.measure(self._mission, sky) + drift * left, spread * spread * left

    def worth(self, sky: Sky) -> float:
        mine, doubt = self._forecast(sky)
        sign, chance, outright, shut_out = 1 if self._mission.best == "most" else -1, 1.0, 1.0, 0.0
        for theirs, their_doubt in self._rivals:
            lead, spread = sign * (mine - theirs), math.sqrt(2 * (doubt + their_doubt) + 0.01)
            ahead = (1 + math.erf((lead - 0.5) / spread)) / 2
            chance *= (1 + math.erf((lead + 0.5) / spread)) / 2
            outright *= ahead
            shut_out += ahead / len(self._rivals) ** 2
        if self._needs_one and mine == 0:
            return 0.0
        return self._tied * (chance + shut_out) + (self._mission.points - self._tied) * outright


def rivals_need(game: Twinkle) -> Array:
    """For each die, how far above an ordinary good die it stands for the rivals."""
    need = np.zeros(len(DICE))
    for seat, sky in enumerate(game.skies):
        parents, table = gains(game.rules, sky)
        if seat != game.seat and parents and len(sky) < game.rules.play.rounds:
            means = odds.CHANCE @ np.maximum(table.max(axis=0), 0)
            ordinary = np.sort(means[[odds.ROW[die] for die in game.supply]])[::-1][:5][-1]
            need += np.maximum(means - ordinary, 0) / (len(game.skies) - 1)
    return need
