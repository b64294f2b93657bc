"""The addresses at which phones can reach this computer. Found by listing, never by connecting."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address

import ifaddr

from companion.web.hosting import is_loopback

EVERY_INTERFACE = (None, "", "0.0.0.0", "::")

# Containers, virtual machines and VPNs: a phone on the Wi-Fi is seldom on one of these.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be on the home network first."""
    ranks = {}
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
                if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                    text = str(address)
                    ranks[text] = (virtual, not address.is_private, not text.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__)


@cache
def local_name() -> str | None:
    """The name that the system announces by mDNS, which outlasts a change of address."""
    name = socket.gethostname()
    if sys.platform == "darwin":
        # There the host name may be one that the router handed out.
        with suppress(OSError, subprocess.SubprocessError):
            name = subprocess.check_output(["scutil", "--get", "LocalHostName"], text=True, timeout=2)
    label = name.strip().partition(".")[0].lower()
    return f"{label}.local" if _LABEL.fullmatch(label) and label != "localhost" else None


def phone_hosts(listening_on: str | None) -> list[str]:
    """The best address, then the .local name; none where no phone can reach the server."""
    if listening_on not in EVERY_INTERFACE:
        return [] if is_loopback(str(listening_on)) else [str(listening_on)]
    best = lan_addresses()[:1]
    return [*best, name] if best and (name := local_name()) else best


def http_url(host: str, port: int) -> str:
    return "http://" + (f"[{host}]" if ":" in host else host) + ("" if port == 80 else f":{port}")
