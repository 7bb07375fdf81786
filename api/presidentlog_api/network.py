"""Where phones can reach this machine. It is read from the interfaces, and no other host is contacted."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "hyper-v",
    "utun",
    "tun",
    "tailscale",
    "wg",
    "zt",
)


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return ranked((adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str))


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The likeliest home Wi-Fi address first, and those of containers and tunnels last."""
    usable = [(name, IPv4Address(text)) for name, text in interfaces]
    usable = [(name, ip) for name, ip in usable if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(
        key=lambda each: (
            any(word in each[0].lower() for word in _VIRTUAL),
            each[1].packed[0] != 192,
            not each[1].is_private,
        )
    )
    return list(dict.fromkeys(str(ip) for _, ip in usable))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
