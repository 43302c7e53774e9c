"""The numbers that the referee judges a drawing by."""

from typing import Annotated

from msgspec import Meta

from cosmos_gui.core.schema import (
    Sourced,
)
from cosmos_gui.universe.engine.rules.values import (
    Fine,
    Millimetres,
    Share,
)


class Paper(Sourced, frozen=True):
    size: Annotated[float, Meta(ge=60, le=200)]
    pen: Annotated[float, Meta(ge=0.3, le=2)]
    overlap_area: Fine
    edge_allowance: Annotated[float, Meta(ge=0, le=10)]


class Sizes(Sourced, frozen=True):
    largest: Annotated[float, Meta(ge=1, le=3)]
    smallest: Annotated[float, Meta(ge=0.25, le=1)]
    least_area: Share
    least_width: Share
    gaps_per_span: Annotated[float, Meta(ge=1, le=20)]
    least_fill: Annotated[float, Meta(ge=0, le=1)] = 0.0
    # The disc that every object also holds, as a share of its key picture's mean width.
    core: Annotated[float, Meta(ge=0, le=1)] = 0.0
    # Whether a detached dot can touch a ring, reach a side, be near something or add to a span.
    dots_count: bool = True


class Paths(Sourced, frozen=True):
    ring_gap: Share
    belt_width: Annotated[float, Meta(ge=1, le=20)]
    trail_width: Annotated[float, Meta(ge=0.5, le=20)]
    trail_start: Millimetres
    trail_length: Millimetres
    end_zone: Millimetres


class Curves(Sourced, frozen=True):
    """The shapes that rings and trails must have."""

    round_rings: bool = False
    ring_oval: Annotated[float, Meta(ge=0.1, le=0.95)] = 0.6
    ring_wobble: Share = 0.09
    ring_clearance: Annotated[float, Meta(ge=0, le=20)] = 0.0
    gentle_trails: bool = False
    trail_bow: Share = 0.25
    trail_wobble: Share = 0.05
