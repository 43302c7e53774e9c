"""This computer's addresses, the one that a phone most likely reaches first.

Only the system's own list is read. Bonjour, a UDP probe or a look-up of our own name can ask for a
permission or stall for half a minute.
"""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|podman|u?tun|tap|wg|zt|ppp|ipsec|vnic|feth)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard|zerotier|wintun|tunnel|nordlynx|anyconnect|pangp",
    re.IGNORECASE,
)
# Phones do reach Windows' own hotspot, a "Wi-Fi Direct Virtual Adapter". It keeps its address while off.
_HOTSPOT = IPv4Address("192.168.137.1")
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOMES = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_OVERLAYS = [IPv4Network(network) for network in ("100.64.0.0/10", "192.168.56.0/24", "198.18.0.0/15")]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """From pairs of an adapter's name and its address. With no network at all, only loopback is left."""

    def doubt(adapter: tuple[str, str]) -> tuple[int, ...]:
        name, address = adapter[0], IPv4Address(adapter[1])
        wireless = bool(_WIRELESS.search(name))
        hotspot = address == _HOTSPOT
        virtual = not (wireless or hotspot) and (
            bool(_VIRTUAL.search(name)) or any(address in net for net in _OVERLAYS)
        )
        home = next((rank for rank, network in enumerate(_HOMES) if address in network), len(_HOMES))
        return address.is_link_local, virtual, hotspot, not wireless, home

    reachable = (adapter for adapter in adapters if not IPv4Address(adapter[1]).is_loopback)
    return list(dict.fromkeys(address for _, address in sorted(reachable, key=doubt))) or [LOOPBACK]


def of_this_computer() -> list[str]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        adapters = []
    return ranked((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))
