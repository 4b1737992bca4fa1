"""The `sine-requie` command: serve the app here or to a hotspot, or export it."""

import argparse
import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno

from pwa.export import ExportError, export_site
from pwa.server import make_server
from pwa.site_index import NotASiteError
lazy from pwa.files import PackError
lazy from pwa.npm import NodeError
lazy from pwa.pack import build_site

PORT = 8622
"""Browsers keep saved data by origin, port included: a new default would hide every character."""
LOOPBACK = "127.0.0.1"
ALL_INTERFACES = "0.0.0.0"
BUNDLED_SITE = Path(__file__).with_name("web")


class CommandError(Exception):
    """The command cannot go on. The message says why."""


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        with suppress(KeyboardInterrupt):
            if arguments.command == "export":
                export_site(_site(), arguments.folder)
                print(f"Exported the site to {arguments.folder}")
            else:
                _serve(arguments.port, lan=arguments.lan, browser=not arguments.no_browser)
    except (CommandError, ExportError, NotASiteError, OSError) as error:
        sys.exit(f"sine-requie: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sine-requie",
        description="Serve the Sine Requie companion on this computer and open it in a browser.",
    )
    parser.add_argument(
        "--lan",
        action="store_true",
        help="serve every device on the network, and print the address and its QR code",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=PORT,
        help="default %(default)s; browsers keep separate characters for each port",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands = parser.add_subparsers(dest="command", title="instead of serving")
    export = commands.add_parser("export", help="write the static site to a folder")
    export.add_argument(
        "folder", metavar="DIR", type=Path, help="new, empty, or an untouched earlier export"
    )
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a number from 1 to 65535")
    return int(text)


def _site() -> Path:
    """A wheel holds the built site and no packer; a checkout holds the packer."""
    if BUNDLED_SITE.is_dir():
        return BUNDLED_SITE
    print("Building the site. The first build takes a few minutes...", flush=True)
    try:
        return build_site()
    except (NodeError, PackError) as error:
        raise CommandError(error) from error


def _serve(port: int, *, lan: bool, browser: bool) -> None:
    networks = _lan_addresses() if lan else {}
    with _listen(ALL_INTERFACES if lan else LOOPBACK, port) as listener:
        urls = {f"http://{address}:{port}/": name for address, name in networks.items()}
        server = make_server(_site(), list(urls))
        for url, interface in urls.items():
            print(f"On the network {interface}: {url}")
            segno.make_qr(url).terminal(compact=True)
        if lan:
            print("Over plain HTTP, other devices play and save. They cannot install the app,")
            print("work offline or use the camera. They can join a live table.")
        here = f"http://{LOOPBACK}:{port}/"
        print(f"On this computer: {here}\nPress Ctrl+C to stop.", flush=True)
        if browser and not lan:
            # Some browsers keep the call waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.run(sockets=[listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise CommandError(f"Cannot serve on port {port}: {error.strerror}") from error
        raise CommandError(
            f"Port {port} is in use, perhaps by another sine-requie. Stop that program and try "
            "again. --port picks another, but characters saved on this port will not show there."
        ) from error


def _lan_addresses() -> dict[IPv4Address, str]:
    """The addresses at which other devices may reach this one, with their interfaces' names."""
    addresses = {
        address: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    }
    if not addresses:
        raise CommandError("This computer is on no network. Join or start the hotspot, then retry.")
    return addresses
