"""Reading a request whole before Django gets it, so that a slow or huge one never holds a thread."""

import asyncio
import io

from django.core.handlers.asgi import ASGIRequest
from django.utils.translation import get_language_from_request

from astrolabio.engine import Refusal
from astrolabio.tables.limits import limits
from astrolabio.tables.refusals import Why, table_voice
from astrolabio.web.server.asgi_types import Receive, Scope, Send

PATIENCE_SECONDS = 60


async def read_body(scope: Scope, receive: Receive, send: Send) -> bytes | None:
    """None if the request has been answered, or its sender has gone."""
    headers = dict(scope["headers"])
    upload = headers.get(b"content-type", b"").startswith(b"multipart/")
    most = limits().upload_bytes if upload else limits().request_bytes
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while int(headers.get(b"content-length", 0)) <= most and len(body) <= most:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                if not message.get("more_body") and len(body) <= most:
                    return bytes(body)
    except TimeoutError:
        await refuse(scope, send, 408, Refusal(Why.REQUEST_TOO_SLOW))
    else:
        await refuse(scope, send, 413, Refusal(Why.REQUEST_TOO_LARGE, most=most))
    return None


async def refuse(scope: Scope, send: Send, status: int, refusal: Refusal) -> None:
    voice = table_voice(get_language_from_request(ASGIRequest(scope, io.BytesIO())))
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": voice.explain(refusal).encode()})
