"""The moves of Twinkle, as a saved game holds them."""

from cosmos_gui.core.game import Move


class Deal(Move, frozen=True, tag="deal"):
    d8: dict[str, int]
    missions: tuple[str, ...] = ()
    catch_up: bool | None = None  # None leaves it to the rules.


class Roll(Move, frozen=True, tag="roll"):
    dice: dict[str, int]

    @property
    def faces(self) -> dict[str, int]:
        return self.dice


class Place(Move, frozen=True, tag="place"):
    die: str
    on: str


class Pass(Move, frozen=True, tag="pass"):
    pass


AnyMove = Deal | Roll | Place | Pass
