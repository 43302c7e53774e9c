"""A machine's speed drifts, so two things are compared in runs that follow each other."""


def middle_pair(pairs):
    """The pair whose ratio is the median."""
    return sorted(pairs, key=lambda pair: pair[1] / pair[0])[len(pairs) // 2]
