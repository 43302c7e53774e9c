"""The QR code and the address to type, large enough for across a table."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cosmos_gui.art.easel import CENTRE, Easel, inset, square
from cosmos_gui.core.words import tr
from cosmos_gui.host.party.party import Party, Server
from cosmos_gui.ui.widgets.layout import centred, rows
from cosmos_gui.ui.widgets.panel import Panel

_QUIET_MODULES = 4


def paint_code(easel: Easel, box: QRectF, modules: tuple[tuple[bool, ...], ...]) -> None:
    """Dark on white in both themes, since not every camera reads the reverse."""
    side, count = min(box.width(), box.height()), len(modules)
    easel.box(square(box.center(), side), "#ffffff", radius=side / 22)
    shades = bytes(16 if dark else 255 for row in modules for dark in row)
    easel.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    easel.drawImage(
        square(box.center(), side * count / (count + 2 * _QUIET_MODULES)),
        QImage(shades, count, count, count, QImage.Format.Format_Grayscale8),
    )


class InvitationCard:
    def __init__(self, panel: Panel, party: Party) -> None:
        self._panel, self._party, self._chosen = panel, party, ""

    def build(self, box: QRectF, server: Server) -> None:
        panel, addresses = self._panel, server.addresses
        at = self._chosen if self._chosen in addresses else addresses[0]
        url = self._party.address(at)
        title, code, hint, typed, others = rows(inset(box, 22, 14), 40, 0, 26, 46, 38, gap=6)
        panel.text("scan", title, tr("Scan with a phone's camera"), 24, align=CENTRE, bold=True)
        panel.picture("code", code, partial(paint_code, modules=server.code(url)), tr("QR code"), look=url)
        panel.text("or type", hint, tr("or type this in its browser"), 16, "muted", CENTRE)
        panel.text("address", typed, self._party.address(at, typed=True), 32, "accent", CENTRE, bold=True)
        if at.startswith("127."):
            words = tr("This computer is on no network. Join the Wi-Fi first.")
            panel.text("no network", others, words, 16, "bad", CENTRE, bold=True)
        elif len(addresses) > 1:
            entries = [(address, partial(self._choose, address)) for address in addresses]
            about = tr("This computer is on several networks. Choose the one that the phones are on.")
            panel.menu("addresses", centred(others, 240, 38), tr("Another address"), entries, about=about)
        else:
            words = tr("The phone must be on the same Wi-Fi. It needs no app.")
            panel.text("same network", others, words, 15, "muted", CENTRE)

    def _choose(self, address: str) -> None:
        self._chosen = address
        self._panel.refresh()
