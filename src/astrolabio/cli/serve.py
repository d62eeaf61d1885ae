"""`astrolabio serve`."""

from typing import Annotated

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, open_site
from astrolabio.engine import ContentError


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other computers in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataOption = None,
) -> None:
    """Run the site."""
    folder = open_site(data)

    from astrolabio.tables.catalogue import offered_games
    from astrolabio.web import server

    try:
        offered_games()
        listener = server.listen(host, port)
    except ContentError as error:
        reject(str(error))
    except OSError as error:
        reject(
            f"cannot listen on {host}, port {port}: {error.strerror}. Choose another with --host or --port."
        )
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    greeting = f"Astrolabio is at http://{shown}:{listener.getsockname()[1]}/\nIts data is in {folder}"
    server.run(listener, lambda: typer.echo(f"{greeting}\nPress Ctrl-C to stop it."))
