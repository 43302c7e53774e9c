"""The sorts of value that Universe rules are made of."""

from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.schema import (
    Id,
)

Millimetres = Annotated[float, Meta(ge=1, le=500)]
Fine = Annotated[float, Meta(ge=0.05, le=10)]
Share = Annotated[float, Meta(ge=0.01, le=1)]
Rounds = Annotated[int, Meta(ge=1, le=99)]
OrbitNumber = Annotated[int, Meta(ge=1, le=20)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Faces = Annotated[tuple[Id, ...], Meta(min_length=6, max_length=6)]
Unit = Annotated[float, Meta(ge=-1000, le=1000)]
Line = Annotated[tuple[tuple[Unit, Unit], ...], Meta(min_length=1, max_length=500)]
Picture = Annotated[tuple[Line, ...], Meta(min_length=1, max_length=40)]
Form = Literal["star", "planet", "comet", "belt", "body"]
# Objects, or groups of them.
Names = Annotated[tuple[Id, ...], Meta(min_length=1)]
GROUPS = ("any_object", "any_planet", "any_but_planets", "any_blue_or_red")
Where = Literal[
    "sheet", "quadrant", "other_quadrants", "near", "trail", "system", "neighbour_quadrant", "neighbour_sheet"
]
