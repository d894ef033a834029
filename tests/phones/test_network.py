"""Which of the laptop's addresses are offered, and the code that is made of one."""

import io

import pytest
from PIL import Image, ImageOps

from offcourse.phones.web import network


@pytest.fixture
def offered(monkeypatch):
    def offered(**found):
        adapters = [
            network.ifaddr.Adapter(name, name, [network.ifaddr.IP(ip, 24, name)])
            for name, ip in found.items()
        ]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
        return [each.adapter for each in network.addresses()]

    return offered


def test_the_likeliest_address_comes_first(offered):
    found = offered(Tailscale="100.70.1.2", docker0="172.17.0.1", eth0="10.0.0.4", WiFi="192.168.1.9")
    assert found == ["WiFi", "eth0", "docker0", "Tailscale"]


@pytest.mark.parametrize("ip", ["127.0.0.1", "169.254.3.3", "192.0.0.2", "192.0.0.7"])
def test_an_address_that_no_phone_can_reach_is_no_network(offered, ip):
    assert offered(en0=ip) == []


def test_the_code_has_a_quiet_zone_of_four_squares():
    code = Image.open(io.BytesIO(network.qr_png("http://192.168.1.9:8642/abc/"))).convert("L")
    assert ImageOps.invert(code).getbbox() == (4, 4, code.width - 4, code.height - 4)
