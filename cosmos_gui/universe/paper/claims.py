"""The objectives that a seat on the form has ticked this round. The host holds them until it has drawn."""

import contextlib
from dataclasses import dataclass

import msgspec

from cosmos_gui.core.game import Move
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import OnPaper


@dataclass(frozen=True)
class Claims:
    seat: int
    offered: tuple[str, ...]
    ticked: frozenset[str]

    @classmethod
    def begin(cls, state: Universe, seat: int, held: str = "", taken_back: Move | None = None) -> "Claims":
        ticked = taken_back.objectives if isinstance(taken_back, OnPaper) else ()
        with contextlib.suppress(msgspec.DecodeError):
            ticked = ticked or msgspec.json.decode(held, type=tuple[str, ...])
        return cls(seat, tuple(state.on_offer(seat)) if state.round else (), frozenset(ticked))

    @property
    def move(self) -> OnPaper:
        return OnPaper(self.seat, tuple(name for name in self.offered if name in self.ticked))

    @property
    def held(self) -> str:
        return msgspec.json.encode(self.move.objectives).decode()

    def with_tick(self, name: str, on: bool) -> "Claims":
        return Claims(self.seat, self.offered, self.ticked | {name} if on else self.ticked - {name})
