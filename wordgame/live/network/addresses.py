"""This computer's address on the local network, and the reading of links."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from wordgame.errors import InputError, WordgameError
from wordgame.text import quoted

# A network with no way out to the internet has a route to only some of these.
_PRIVATE_PLACES = "192.168.1.1", "192.168.0.1", "10.0.0.1", "172.20.10.1", "224.0.0.251"


def lan_address() -> str:
    for place in _PRIVATE_PLACES:
        with suppress(OSError):
            address = ip_address(_source_for(place))
            if not (address.is_global or address.is_loopback or address.is_unspecified):
                return str(address)
    raise WordgameError("This computer has no address on a local network. Join a Wi-Fi first.")


def _source_for(place: str) -> str:
    """Connecting a datagram socket sends nothing: it only chooses the route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((place, 9))
        return str(probe.getsockname()[0])


def parse_url(typed: str, example: str) -> SplitResult:
    """The scheme may be left out, as it is when a link is read aloud."""
    text = typed.strip().rstrip("/")
    with suppress(ValueError):
        url = urlsplit(text if "://" in text else f"http://{text}")
        is_plain = text.isprintable() and " " not in text and not url.username
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and is_plain:
            return url._replace(query="", fragment="")
    raise InputError(f"{quoted(typed)} is not a link. One looks like {example}")


def parse_link(typed: str) -> str:
    example = "http://192.168.1.20:8000/abcd-efgh-jkmn"
    if not (url := parse_url(typed, example)).path:
        raise InputError(f"{quoted(typed)} lacks the end of the link. One looks like {example}")
    return url.geturl()
