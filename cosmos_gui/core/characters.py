"""Who the bots are. A character has a name, a face and a temperament, and plays at any level."""

from typing import Literal, NamedTuple

from cosmos_gui.core.words import tr

CharacterId = Literal["sirius", "vega", "rigel", "altair", "mira", "deneb"]
Leaning = Literal["builder", "collector", "racer"]


class Character(NamedTuple):
    id: CharacterId
    name: str
    temperament: Leaning


CHARACTERS: dict[CharacterId, Character] = {
    character.id: character
    for character in (
        Character("sirius", "Sirius", "racer"),
        Character("vega", "Vega", "collector"),
        Character("rigel", "Rigel", "builder"),
        Character("altair", "Altair", "racer"),
        Character("mira", "Mira", "collector"),
        Character("deneb", "Deneb", "builder"),
    )
}


def usual_for(seat: int) -> Character:
    return list(CHARACTERS.values())[seat % len(CHARACTERS)]


def described(temperament: Leaning) -> tuple[str, str]:
    """Its name, and how it plays in either game."""
    return {
        "builder": (tr("Builder"), tr("Patient. Grows large solar systems and long lines of dice.")),
        "collector": (tr("Collector"), tr("Always wants one more of what it already has.")),
        "racer": (tr("Racer"), tr("Goes straight for the objectives and the missions.")),
    }[temperament]
