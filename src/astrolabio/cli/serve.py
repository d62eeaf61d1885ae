"""`astrolabio serve`."""

import ipaddress
import socket
from contextlib import suppress
from typing import Annotated

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, site
from astrolabio.engine import ContentError


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other computers in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataOption = None,
) -> None:
    """Run the site."""
    with site(data) as folder:
        from django.conf import settings

        from astrolabio.tables.store.games import offered_games
        from astrolabio.web.server.site import listen, run

    try:
        offered_games()
        listener = listen(host, port)
    except ContentError as error:
        reject(str(error))
    except OSError as error:
        reject(
            f"cannot listen on {host}, port {port}: {error.strerror}. Choose another with --host or --port."
        )
    bound, port = listener.getsockname()[:2]
    lines = [*addresses(bound, port, settings.SITE_URL), f"Its data is in {folder}."]
    if not settings.EMAIL_HOST:
        lines.append("Mail is off: set ASTROLABIO_SMTP to send notices and password links.")
    run(listener, lambda: typer.echo("\n".join([*lines, "Press Ctrl-C to stop it."])))


def addresses(bound: str, port: int, site_url: str) -> list[str]:
    address = ipaddress.ip_address(bound)
    own = "localhost" if address.is_unspecified else f"[{bound}]" if address.version == 6 else bound
    if site_url:
        friends = f"Friends reach it at {site_url}/"
    elif address.is_loopback:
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
