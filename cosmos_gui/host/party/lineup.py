"""The seats of a game that has not begun, as phones arrive and leave."""

from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.core.names import name_key
from cosmos_gui.host.party.hosted import is_stand_in, stand_in_name
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.party.seating import Guest


class Lineup:
    """It changes `players` in place. A seat is a phone's when it has that phone's name."""

    def __init__(self, party: Party, players: list[Player], most: int) -> None:
        self._party, self.players, self.most = party, players, most
        self._known: set[str] = set()

    def guest_at(self, seat: int) -> Guest | None:
        return next((guest for guest in self._party.guests if self._seat_of(guest.name) == seat), None)

    @property
    def standing(self) -> list[Guest]:
        """Those for whom no seat is left."""
        return [guest for guest in self._party.guests if self._seat_of(guest.name) is None]

    def follow(self) -> None:
        """An arrival takes the seat with their name, else one that nobody named, else a new one."""
        players, names = self.players, {guest.name for guest in self._party.guests}
        for name in self._known - names if self._party.server else ():
            if (seat := self._seat_of(name)) is not None:
                self._drop(seat)
        self._known = names
        for guest in self.standing:
            unnamed = [
                seat
                for seat, player in enumerate(players)
                if is_stand_in(player.name) and not (player.bot or player.paper or self.guest_at(seat))
            ]
            if unnamed:
                players[unnamed[0]] = replace(players[unnamed[0]], name=guest.name)
            elif len(players) < self.most:
                players.append(Player(guest.name))

    def move(self, seat: int, step: int) -> None:
        place = (seat + step) % len(self.players)
        self.players.insert(place, self.players.pop(seat))

    def add(self, name: str = "") -> None:
        """A seat with a name of its own is not given to an arrival."""
        seats = (len(self.players), *range(len(self.players) + 1))
        names = (name, *(f"{name} {seat + 1}" for seat in seats)) if name else map(stand_in_name, seats)
        self.players.append(Player(next(each for each in names if self._seat_of(each) is None)))

    def remove(self, seat: int) -> None:
        if guest := self.guest_at(seat):
            self._party.remove(guest.key)
        else:
            self._drop(seat)
        self.follow()

    def _drop(self, seat: int) -> None:
        del self.players[seat]
        if not self.players:
            self.add()

    def _seat_of(self, name: str) -> int | None:
        named = (seat for seat, each in enumerate(self.players) if name_key(each.name) == name_key(name))
        return next((seat for seat in named if not self.players[seat].bot), None)
