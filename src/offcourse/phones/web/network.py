"""Where this laptop can be reached."""

import io
import ipaddress
import re
from typing import NamedTuple

import ifaddr
import segno

_VIRTUAL = re.compile(
    r"vpn|virtual|vmware|vmnet|vbox|hyper-v|vethernet|wsl|docker|tailscale|zerotier|wireguard|bluetooth"
    r"|^(u?tun|tap|wg|zt|br-|bridge|virbr|veth)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl|^en0$", re.IGNORECASE)
_OF_AN_IPV6_NETWORK = ipaddress.ip_network("192.0.0.0/29")  # what a laptop calls itself on one: RFC 7335


class Address(NamedTuple):
    ip: str
    adapter: str


LOOPBACK = Address("127.0.0.1", "this laptop only")


def addresses() -> list[Address]:
    """The likeliest for a phone first. Empty when there is no network."""
    found = (
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _can_be_reached(ipaddress.IPv4Address(each.ip))
    )
    return sorted(found, key=_unlikeliness)


def _can_be_reached(ip: ipaddress.IPv4Address) -> bool:
    """Windows gives a link-local address to each adapter that is not connected."""
    return not (ip.is_loopback or ip.is_link_local or ip in _OF_AN_IPV6_NETWORK)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = ipaddress.ip_address(address.ip)
    is_virtual = bool(_VIRTUAL.search(address.adapter))
    return is_virtual, not ip.is_private, not _WIRELESS.search(address.adapter)


def qr_png(url: str) -> bytes:
    """One pixel for each square."""
    picture = io.BytesIO()
    segno.make_qr(url).save(picture, kind="png", border=4)
    return picture.getvalue()
