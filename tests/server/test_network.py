import socket
import sys

import pytest

from companion.server import network
from tests.networks import pretend_network


def test_the_home_network_comes_before_containers_and_vpns(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.7",
    }
    pretend_network(monkeypatch, adapters)
    assert network.lan_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS is asked for the name")
@pytest.mark.parametrize(
    ("host_name", "announced"),
    [
        ("Kitchen-PC", "kitchen-pc.local"),
        ("kitchen.lan", "kitchen.local"),
        ("localhost", None),
        ("a b", None),
    ],
)
def test_the_local_name_follows_the_computers_own(monkeypatch, host_name, announced):
    monkeypatch.setattr(socket, "gethostname", lambda: host_name)
    assert network.local_name.__wrapped__() == announced
