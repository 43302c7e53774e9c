"""What each key of a rule set is called and what it means, for the house rules screen."""

from cosmos_gui.core.words import tr


def title(key: str) -> str:
    """Plain words for a key that says little by itself."""
    return {
        "ends_with_face_up": tr("Cards left at the end"),
        "by_kinds": tr("Points by kinds"),
        "by_orbit": tr("Points by orbit"),
        "by_count": tr("Points by count"),
        "by_neighbours": tr("Points by neighbours"),
        "points": tr("Points"),
        "bonus": tr("Bonus points"),
        "most": tr("Points at most"),
        "of": tr("What counts"),
        "within": tr("Within (mm)"),
        "per": tr("For each (mm)"),
        "span": tr("Span (mm)"),
        "totals": tr("Points in all"),
        "further": tr("Each further one"),
        "single": tr("Points for one"),
        "pair": tr("Points for a pair"),
        "sums": tr("From a sum of"),
    }.get(key, "")


def meaning(key: str) -> str:
    return {
        "ends_with_face_up": tr("The game ends once this many objectives, or fewer, are face up."),
        "vote_points": tr("For everyone tied for the most votes."),
        "quick_rounds": tr("The length of a quick game."),
        "solo_rounds": tr("The length of a fixed game, which objectives do not end."),
        "size": tr("The side of the sheet, in millimetres."),
        "pen": tr("The width of the line that the referee sees, in millimetres."),
        "overlap_area": tr("Two shapes may share this many square millimetres."),
        "edge_allowance": tr("How far a drawing may stray over its quadrant's edge, in millimetres."),
        "largest": tr("The largest span allowed, as a multiple of the key's."),
        "smallest": tr("The smallest span allowed, as a share of the key's."),
        "least_area": tr("The least share of the key's disc that a drawing must fill."),
        "least_width": tr("A drawing must hold a disc this share of the key's span wide."),
        "gaps_per_span": tr("Gaps narrower than the key's span divided by this are closed."),
        "ring_gap": tr("How far apart a ring's ends may be, as a share of its length."),
        "trail_start": tr("How near its head a comet's trail must start, in millimetres."),
        "trail_length": tr("The longest trail, in millimetres."),
        "end_zone": tr("How near opposite sides a comet's head and tail must come, in millimetres."),
        "by_kinds": tr("Points for one star with 1, 2, 3… different kinds of planet."),
        "by_orbit": tr("Points in a star's first, second… orbit. The last entry repeats."),
        "span": tr("The width of the key's picture, in millimetres."),
        "category": tr("The line of the score sheet that it counts towards."),
        "form": tr("How it is drawn: a plain body, or with a ring, a trail or a path."),
        "looks": tr("What the likeness hint expects."),
        "bonus": tr("The extra points, on top of the plain ones."),
        "most": tr("The most that one of them can score."),
        "within": tr("How near counts as near, in millimetres."),
        "per": tr("It scores once for each full stretch of this many millimetres."),
        "totals": tr("Points in all for having 1, 2, 3… of them."),
        "further": tr("Points for each one beyond that list."),
        "goal": tr("How the objects are counted."),
        "of": tr("The objects that count."),
        "dealt": tr("Whether the card is in every game, in the deck, or left out."),
        "par": tr("What a solo player must reach."),
        "measure": tr("What is compared between skies."),
        "colours": tr("Only dice of these colours count. Empty means all."),
        "sides": tr("Only dice with this many sides count. Empty means all."),
        "by_count": tr("Points in all for 1, 2, 3… dice. The last entry repeats."),
        "by_neighbours": tr("Points for 0, 1, 2… dice joined directly to it."),
        "sums": tr("The sums at which the points step up, one for each entry of the points."),
        "spare_colours": tr("With fewer colours, how many more there are than players."),
        "catch_up": tr("Whether a player who had to pass takes further turns at the end."),
    }.get(key, "")
