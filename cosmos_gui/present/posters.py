"""The pictures that a game can be made into, as the window and the phone offer them."""

from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.present.screen import ScreenPart

TIME_LAPSE = "time-lapse"


class PosterStyle(ScreenPart, frozen=True):
    key: str
    name: str
    about: str


class PosterOffer(ScreenPart, frozen=True):
    styles: tuple[PosterStyle, ...]
    time_lapse: str  # The key of the style that moves.
    looks: tuple[str, ...]
    warning: str


def poster_offer(missing_letters: str) -> PosterOffer:
    warning = missing_letters and missing_letters_warning(missing_letters)
    return PosterOffer(poster_styles(), TIME_LAPSE, poster_looks(), warning)


def poster_styles() -> tuple[PosterStyle, ...]:
    """The app opens on the first."""
    return (
        PosterStyle("art", tr("Art"), tr("The picture alone, on a deep sky.")),
        # Translators: a star chart.
        PosterStyle(
            "chart", tr_in("poster", "Chart"), tr("A page from a star atlas, with the names that you gave.")
        ),
        PosterStyle("sheet", tr("Sheet"), tr("The game as it was played, with its score.")),
        PosterStyle(TIME_LAPSE, tr("Time-lapse"), tr("The picture draws itself, and then comes alive.")),
    )


def poster_looks() -> tuple[str, str]:
    """Without ink saving, and with it."""
    return tr("Night"), tr("Ink-saving")


def missing_letters_warning(letters: str) -> str:
    shown = " ".join(letters[:12]) + (" …" if letters[12:] else "")
    return tr("No font on this computer has these letters, so they show as boxes: {letters}", letters=shown)
