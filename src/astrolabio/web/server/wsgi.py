"""One whole request through Django, in whichever thread or process calls for it."""

import io
from contextlib import closing
from functools import cache
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.wsgi import get_wsgi_application

from astrolabio.web.server.asgi_types import Scope


@cache
def django_handler() -> Any:
    return get_wsgi_application()


def respond(scope: Any, body: bytes) -> tuple[Scope, bytes]:
    """The ASGI message that starts the answer, and the answer's body."""
    start: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]

    stream: Any = io.BytesIO(body)
    environ = {**build_environ(scope, stream), "CONTENT_LENGTH": str(len(body))}
    with closing(django_handler()(environ, start_response)) as response:
        return start, b"".join(response)
