"""The places that a page can ask for. Only the top of the window knows which screen each is."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class NewGame:
    game: str


@dataclass(frozen=True)
class Help:
    tab: str = ""


@dataclass(frozen=True)
class Posters:
    seat: int | None = None


class History:
    pass


class Review:
    pass


class BlankSheets:
    pass


@dataclass(frozen=True)
class HouseRules:
    game: str = ""


@dataclass(frozen=True)
class Photo:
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
