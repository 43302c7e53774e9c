"""What a bot's character makes of a placement, in points on top of what it earns."""

from cosmos_gui.twinkle.bots import foresight
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.twinkle.engine.sky import Star


def liking(view: Twinkle, move: Place) -> float:
    """Nothing, for a bot that is no character, and for the coach."""
    temperament, sky = view.players[view.seat].temperament, view.skies[view.seat]
    if temperament is None:
        return 0
    star = Star.of(move.die, view.in_hand[move.die], move.on)
    after = sky.adding(star)
    match temperament:
        case "collector":
            return 1.2 * any(other.colour == star.colour for other in sky)
        case "builder":
            return 0.6 * (len(after.lines[star.id]) - 1)
        case "racer":
            races = [foresight.Race(view, view.rules.missions[name]) for name in view.missions]
            return 0.8 * sum(race.worth(after) - race.worth(sky) for race in races)
