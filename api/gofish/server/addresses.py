"""The socket to listen on, and the addresses at which people reach it."""

import ipaddress
import socket

# After a restart every waiting client reconnects at once, and those that do not fit in the queue
# lose a second or more.
BACKLOG = 4096

# Bridges and tunnels that no phone can reach, on Linux and then on macOS
_VIRTUAL = ("docker", "br-", "veth", "virbr", "bridge", "utun", "vmnet")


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
    """This machine's own IPv4 addresses, read from its interfaces."""
    import ifaddr  # only a server that listens everywhere needs it

    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_VIRTUAL)
        for each in adapter.ips
        if each.is_IPv4
    ]
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
