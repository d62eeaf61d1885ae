"""`astrolabio serve`."""

import ipaddress
import socket
from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from astrolabio.cli.output import reject, tell
from astrolabio.cli.site import DataOption, django_on
from astrolabio.tables.upkeep.speech import cause_of, say


def serve(
    host: Annotated[str, typer.Option(help=say("help.host"))] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help=say("help.port"))] = 8000,
    data: DataOption = None,
) -> None:
    with ExitStack() as while_serving:
        with django_on(data) as (folder, key):
            from django.conf import settings
            from django.urls import reverse

            from astrolabio.tables.admin import first_admin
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
            code = first_admin.code_to_offer()
        bound, port = listener.getsockname()[:2]
        lines = addresses(bound, port, settings.SITE_URL)
        lines.append(say("serve.new" if is_new else "serve.data", folder=folder))
        if not settings.EMAIL_HOST:
            lines.append(say("serve.no_mail"))
        if code:
            origin = settings.SITE_URL or _local_url(bound, port).rstrip("/")
            lines.append(say("serve.first_admin", link=origin + reverse("first_admin", args=[code])))
        run(listener, lambda: typer.echo("\n".join([*lines, say("serve.stop")])))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # A name that cannot be encoded is a TypeError.
    except (OSError, TypeError) as error:
        reject(say("serve.cannot_listen", host=host, port=port, cause=cause_of(error)))


def addresses(bound: str, port: int, site_url: str) -> list[str]:
    address, local = ipaddress.ip_address(bound), _local_url(bound, port)
    if site_url.startswith("https:"):
        return [say("serve.behind_proxy", url=site_url, local=local)]
    if site_url:
        return [say("serve.at_url", url=site_url, local=local)]
    if address.is_loopback:
        friends = say("serve.only_here")
    else:
        urls = [f"http://{host}:{port}/" for host in _own_addresses()] if address.is_unspecified else [local]
        friends = say("serve.friends", urls=say("serve.or").join(urls))
    return [say("serve.at", local=local), friends]


def _local_url(bound: str, port: int) -> str:
    address = ipaddress.ip_address(bound)
    host = "localhost" if address.is_unspecified else f"[{bound}]" if address.version == 6 else bound
    return f"http://{host}:{port}/"


def _own_addresses() -> list[str]:
    name = socket.gethostname()
    with suppress(OSError):
        found = [address for address in socket.gethostbyname_ex(name)[2] if not address.startswith("127.")]
        return [*found, name]
    return [name]
