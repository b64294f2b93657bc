"""A computer's network adapters, made up. Nothing is ever sent to their addresses."""

import ifaddr

from companion.server import network

AT_HOME = {"lo": "127.0.0.1", "wlan0": "192.168.1.20"}


def pretend_network(monkeypatch, addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def pretend_name(monkeypatch, name):
    monkeypatch.setattr(network, "local_name", lambda: name)
