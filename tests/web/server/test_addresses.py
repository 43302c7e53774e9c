import numpy as np
import pytest
import zxingcpp

from cosmos_gui.web.server import addresses, limits, qr


@pytest.mark.parametrize(
    "adapters",
    [
        [
            ("wlp3s0", "10.0.0.7"),
            ("enp2s0", "192.168.1.9"),
            ("docker0", "172.17.0.1"),
            ("eth1", "169.254.3.3"),
        ],
        [("en0", "172.20.10.2"), ("bridge100", "192.168.2.1"), ("utun4", "10.8.0.2")],
        [("Realtek PCIe GbE", "10.1.1.4"), ("VirtualBox Host-Only Ethernet Adapter", "192.168.99.1")],
        [
            ("Intel(R) Wi-Fi 6 AX201", "10.0.0.7"),
            ("Realtek PCIe GbE", "10.1.1.4"),
            ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
            ("Hyper-V Virtual Ethernet", "172.28.0.1"),
        ],
        [("eth0", "203.0.113.5"), ("eth1", "100.101.1.2")],
    ],
)
def test_the_home_network_comes_before_vpns_and_containers(adapters):
    assert addresses.ranked([("lo", "127.0.0.1"), *adapters[::-1]]) == [address for _, address in adapters]


def test_with_no_network_there_is_still_an_address():
    assert addresses.ranked([("lo", "127.0.0.1")]) == ["127.0.0.1"]


def test_the_code_in_a_terminal_can_be_scanned():
    url = "http://192.168.1.20:8420/?i=abcdefghij-LMNOPQRSTU_"
    lines = qr.as_text(qr.modules(url), coloured=False).split("\n")
    dark = np.array([[letter in half for letter in line] for line in lines for half in ("▀█", "▄█")])
    picture = np.kron(~dark, np.full((4, 4), 255)).astype(np.uint8)
    assert zxingcpp.read_barcode(picture).text == url


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = limits.Allowance(2, 0.5)
    assert [allowance.spend(sender) for sender in "aaab"] == [True, True, False, True]
    now[0] = 2
    assert [allowance.spend("a"), allowance.spend("a")] == [True, False]
