"""The socket to listen on, and the addresses at which people reach it."""

import ipaddress
import socket
import struct
import sys
from contextlib import suppress

# After a restart every waiting client reconnects at once, and those that do not fit in the queue
# lose a second or more.
BACKLOG = 4096

_SIOCGIFADDR = 0x8915  # Linux: the IPv4 address of an interface
_VIRTUAL = ("docker", "br-", "veth", "virbr")  # bridges that no phone can reach


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen(BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def welcome(host: str, port: int) -> list[str]:
    """The lines that tell the operator what to open, for the address that was bound."""
    everywhere = ipaddress.ip_address(host).is_unspecified
    here = _url("127.0.0.1" if everywhere else host, port)
    lines = [f"Play at {here}", f"API docs at {here}docs"]
    if everywhere:
        lines += [f"Phones on this network: {_url(each, port)}" for each in network_addresses()]
    return lines


def network_addresses() -> list[str]:
    """This machine's own IPv4 addresses, found without sending anything."""
    found = []
    if sys.platform == "linux":
        import fcntl  # here, so that the other commands work on Windows

        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # an interface with no address
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    if not name.startswith(_VIRTUAL):
                        found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return [each for each in found if not ipaddress.ip_address(each).is_loopback]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
