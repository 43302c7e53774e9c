"""The places that a page can ask for. Only the top of the window knows which screen each is."""

from pathlib import Path
from typing import NamedTuple


class NewGame(NamedTuple):
    game: str


class Help(NamedTuple):
    tab: str = ""


class Posters(NamedTuple):
    seat: int | None = None


class ColourIn(NamedTuple):
    """The studio. Without a seat, it is for the first who may paint."""

    seat: int | None = None


class History:
    pass


class Review:
    pass


class BlankSheets:
    pass


class HouseRules(NamedTuple):
    game: str = ""


class Photo(NamedTuple):
    seat: int | None = None
    path: Path | None = None


class Library:
    pass


class PlayOnPhones:
    pass


class Preferences:
    pass


class TryPen:
    pass


class About:
    pass


Route = (
    NewGame
    | Help
    | Posters
    | ColourIn
    | History
    | Review
    | BlankSheets
    | HouseRules
    | Library
    | Photo
    | PlayOnPhones
    | Preferences
    | TryPen
    | About
)
