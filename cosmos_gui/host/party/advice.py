"""What to tell a table whose phones cannot get in."""

import sys

from cosmos_gui.core.words import tr

PATIENCE_SECONDS = 20


def checklist() -> list[str]:
    return [
        tr("Put the phones on the same Wi-Fi as this computer. A guest network keeps devices apart."),
        tr("Turn off any VPN, here and on the phones. If the Wi-Fi has no internet, turn off mobile data."),
        firewall_check(),
        tr("The address begins with http, not https. If the browser warns of that, choose to go on."),
        tr("Still nobody? Turn on one phone's hotspot, and join it from this computer and the other phones."),
    ]


def firewall_check(system: str = sys.platform) -> str:
    if system == "win32":
        return tr(
            "In Windows Security, choose 'Allow an app through firewall'. Tick Cosmos for Public too, as "
            "Windows may class home Wi-Fi so. Only an administrator can allow it."
        )
    if system == "darwin":
        return tr("In System Settings > Network > Firewall > Options, let Cosmos take incoming connections.")
    return tr("If this computer has a firewall, open the port that follows the colon in the address.")


def firewall_warning(system: str = sys.platform) -> str:
    """To be read before the system's own question appears. Empty where there is none."""
    if system == "win32":
        return tr(
            "Windows will ask whether Cosmos may use the network. Choose Allow. "
            "Cancel blocks the phones for good, and Windows does not ask again."
        )
    if system == "darwin":
        return tr("macOS may ask whether Cosmos may take incoming connections. Choose Allow.")
    return ""
