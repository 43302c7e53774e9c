"""Random damage to the values of a save or a rules file."""

ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    999,
    10**30,
    0.5,
    1e4,
    "",
    "left",
    "star",
    "\ud800",
    [],
    [[]],
    [0, 0],
    {},
]


def mutated(value, chance):
    """With one part, at any depth, replaced, dropped, doubled or swapped for its neighbour."""
    if not value or not isinstance(value, dict | list):
        return chance.choice(ODDITIES)
    copy, keys = value.copy(), list(value) if isinstance(value, dict) else range(len(value))
    key, luck = chance.choice(keys), chance.random()
    if luck < 0.06:
        del copy[key]
    elif luck < 0.12:
        copy[key] = value[chance.choice(keys)]
    elif luck < 0.18:
        copy[key] = chance.choice(ODDITIES)
    else:
        copy[key] = mutated(value[key], chance)
    return copy
