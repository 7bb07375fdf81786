"""Where phones can reach this machine. It is read from the interfaces, and no other host is contacted."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

# Adapters as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vmenet|vbox|virtual|hyper-v|tun|tap|ppp|ipsec|vpn|tailscale"
    r"|zerotier|^(wg|zt|feth|awdl|llw)",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"en|eth|wl|wi-?fi", re.IGNORECASE)


class Interface(NamedTuple):
    name: str
    address: str
    is_up: bool = True


def lan_addresses() -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return ranked(
        Interface(name, each.address, name in up)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET
    )


def ranked(interfaces: Iterable[Interface]) -> list[str]:
    """The likeliest home Wi-Fi address first, and those of containers and tunnels last. Dead adapters are left out."""
    usable = [each for each in interfaces if each.is_up and _is_routable(IPv4Address(each.address))]
    return list(dict.fromkeys(each.address for each in sorted(usable, key=_unlikeliness)))


def _is_routable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)


def _unlikeliness(interface: Interface) -> tuple[bool, ...]:
    address = IPv4Address(interface.address)
    is_own_network = address.packed[-1] == 1  # a machine is the first address of a network that it made itself
    return (
        bool(_VIRTUAL.search(interface.name)),
        is_own_network,
        not _PHYSICAL.match(interface.name),
        not address.is_private,
        address.packed[0] != 192,
    )
