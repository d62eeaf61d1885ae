"""`astrolabio serve`."""

import ipaddress
import socket
from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from astrolabio.cli.output import reject, tell
from astrolabio.cli.site import DataOption, django_on


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other computers in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataOption = None,
) -> None:
    """Run the site."""
    with ExitStack() as while_serving:
        with django_on(data) as (folder, key):
            from django.conf import settings

            from astrolabio.tables.upkeep import health, opening
            from astrolabio.web.server.preflight import check_games
            from astrolabio.web.server.site import run

            # These come first, so that a start that fails leaves the data as it was.
            check_games()
            listener = _listen(host, port)
            folder.create()
            while_serving.enter_context(folder.in_use())
            is_new = opening.open_to_serve(folder, key, tell)
            health.watch_files(folder)
        bound, port = listener.getsockname()[:2]
        lines = addresses(bound, port, settings.SITE_URL)
        lines.append(f"{'This is a new, empty site. ' if is_new else ''}Its data is in {folder}.")
        if not settings.EMAIL_HOST:
            lines.append("Mail is off: set ASTROLABIO_SMTP to send notices and password links.")
        run(listener, lambda: typer.echo("\n".join([*lines, "Press Ctrl-C to stop it."])))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # A name that cannot be encoded is a TypeError.
    except (OSError, TypeError) as error:
        reject(f"cannot listen on {host}, port {port}: {error}. Choose another with --host or --port.")


def addresses(bound: str, port: int, site_url: str) -> list[str]:
    address = ipaddress.ip_address(bound)
    own = "localhost" if address.is_unspecified else f"[{bound}]" if address.version == 6 else bound
    if site_url.startswith("https:"):
        return [f"Astrolabio is at {site_url}/ once your HTTPS proxy forwards to http://{own}:{port}/"]
    if site_url:
        return [f"Astrolabio is at {site_url}/ and listens on http://{own}:{port}/"]
    if address.is_loopback:
        friends = "Only this computer can reach it. To let friends on your network in, add --host 0.0.0.0"
    else:
        hosts = _own_addresses() if address.is_unspecified else [own]
        friends = "Friends on your network can try " + " or ".join(f"http://{host}:{port}/" for host in hosts)
    return [f"Astrolabio is at http://{own}:{port}/", friends]


def _own_addresses() -> list[str]:
    name = socket.gethostname()
    with suppress(OSError):
        found = [address for address in socket.gethostbyname_ex(name)[2] if not address.startswith("127.")]
        return [*found, name]
    return [name]
