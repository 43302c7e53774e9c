"""Which phone has which seat. It is kept beside the game, so that a shared game gives none away."""

import contextlib
import secrets
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cosmos_gui.storage.files import BadFile, decode, read_bytes, write_atomically

_Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}\Z")]


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Invitation(Struct, frozen=True):
    """The QR code holds the secret, and the typed address ends in the code."""

    secret: _Secret = msgspec.field(default_factory=new_secret)
    code: Annotated[str, Meta(pattern=r"^[0-9]{6}\Z")] = msgspec.field(
        default_factory=lambda: f"{secrets.randbelow(10**6):06}"
    )


class Guest(Struct, frozen=True):
    """One phone. Its key is a digest of its token, which only the phone keeps."""

    key: str
    name: str
    seat: int | None = None
    # Whether it waits for a yes on the laptop.
    asking: bool = False


class Seating(Struct, frozen=True):
    invitation: Invitation = msgspec.field(default_factory=Invitation)
    guests: tuple[Guest, ...] = ()
    # The seats that whoever holds the invitation may take.
    free: tuple[int, ...] = ()
    # The seats whose phones left. Nobody gets one without a yes.
    left: tuple[int, ...] = ()
    # Whether play waits for those seats.
    gathering: bool = False
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    salt: _Secret = msgspec.field(default_factory=new_secret)
    # Tells this game from the next, so that a late event cannot land in the wrong one.
    game: _Secret = msgspec.field(default_factory=new_secret)


def path_beside(game: Path) -> Path:
    return game.with_name(f".{game.name}.phones")


def read(game: Path) -> Seating | None:
    try:
        return msgspec.json.decode(decode(read_bytes(path_beside(game), 1)), type=Seating)
    except (BadFile, msgspec.MsgspecError):
        return None


def write(game: Path, seating: Seating) -> bool:
    """If it fails, the game's own save fails too, and says why."""
    try:
        path_beside(game).touch(0o600)
        write_atomically(path_beside(game), msgspec.json.encode(seating), make_folder=False)
    except (OSError, BadFile):
        return False
    return True


def forget(game: Path) -> None:
    with contextlib.suppress(OSError):
        path_beside(game).unlink()
