"""Posters and the time-lapse, to save on the phone."""

import re
from collections.abc import Hashable

import msgspec

from cosmos_gui.art import export
from cosmos_gui.art.letters import missing_letters
from cosmos_gui.art.poster import STYLES, Poster
from cosmos_gui.art.timelapse.making import TimeLapseJob
from cosmos_gui.present import posters as offers
from cosmos_gui.table.record import Pictured
from cosmos_gui.web.views.files.look import png

_DPI = {"small": 18, "large": 200}
_JSON = "application/json"
_OFFER = re.compile(r"(mine|everyone) posters\.json")
_PICTURE = re.compile(r"(mine|everyone) ([a-z-]+) (night|paper) (small|large)\.(png|gif)")


class PhonePosters:
    """One seat's own, or everybody's on one page. Only a finished game has no secrets."""

    def __init__(self, seat: int) -> None:
        self._seats = {"mine": seat, "everyone": None}
        self._making: tuple[Hashable, TimeLapseJob] | None = None

    def file(self, shown: Pictured, name: str) -> tuple[bytes, str] | None:
        if not shown.state.over:
            return None
        if asked := _OFFER.fullmatch(name):
            words = Poster.of(shown, self._seats[asked[1]], False, "chart").players_words
            return msgspec.json.encode(offers.poster_offer(missing_letters(words))), _JSON
        if not (asked := _PICTURE.fullmatch(name)):
            return None
        whose, style, look, size, sort = asked.groups()
        seat, ink_saving = self._seats[whose], look == "paper"
        if (style, sort) == (offers.TIME_LAPSE, "gif"):
            return self._time_lapse(Poster.of(shown, seat, ink_saving, "art"))
        if style not in STYLES or sort != "png":
            return None
        return png(
            export.image(Poster.of(shown, seat, ink_saving, style).paint, "a4", _DPI[size])
        ), "image/png"

    def _time_lapse(self, poster: Poster) -> tuple[bytes, str]:
        """Until it is made, the share that is done. Meanwhile the seat answers as ever."""
        if self._making is None or self._making[0] != poster.content:
            if self._making:
                self._making[1].cancel()
            self._making = poster.content, TimeLapseJob(poster, "gif")
        job = self._making[1]
        return (job.file.result(), "image/gif") if job.file.done() else (b"%.2f" % job.share, _JSON)
