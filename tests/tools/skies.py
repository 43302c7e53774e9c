"""Legal skies made at random, and the orders in which people read them out."""

from cosmos_gui.twinkle.engine.sky import DICE, ROOTS, Sky, Star


def random_sky(chance, count=7, branches=2):
    while True:
        sky = Sky()
        for die in chance.sample(sorted(DICE), count):
            openings = {name: most for name, most in sky.openings(branches).items() if most}
            if openings:
                on = chance.choice(sorted(openings))
                sky = sky.adding(Star.of(die, chance.randint(1, min(openings[on], DICE[die][1])), on))
        if len(sky) == count:
            return sky


def line_by_line(sky, chance, stars=ROOTS):
    """Outwards from the left star, with the branches of each star in any order."""
    for name in stars:
        for star in chance.sample(sky.branches[name], len(sky.branches[name])):
            yield star
            yield from line_by_line(sky, chance, [star.id])
