"""Compressing answers, without letting their size tell what they hold.

A compressed answer is shorter where it repeats itself. So somebody who can put words on a page, and watch
the size of its traffic, could test guesses at the secrets beside them (the BREACH attack). Django masks the
CSRF token anew in each answer. For the rest:

- What people post is compressed apart from the page around it, so it never shortens by matching a secret.
- A request that another site made, with words of its own choosing, is answered uncompressed.
- Each answer is padded by a random length, as Django's own middleware does.
"""

import gzip
import io
import secrets
import zlib

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from astrolabio.web.server.middleware import Handler

# A template writes this on both sides of what other people have written.
APART = "<!--apart-->"

_KINDS = ("text/html", "image/svg+xml", "application/json")
_LEAST_BYTES = 1_000
_MOST_PADDING = 100
_LEVEL = 5


def compress(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.streaming or not response.get("Content-Type", "").startswith(_KINDS):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        wanted = "gzip" in request.headers.get("Accept-Encoding", "")
        if wanted and len(response.content) >= _LEAST_BYTES and not _is_steered(request):
            response.content = _compressed(response.content)
            response["Content-Encoding"] = "gzip"
            response["Content-Length"] = len(response.content)
        return response

    return respond


def _is_steered(request: HttpRequest) -> bool:
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return is_foreign and bool(request.META.get("QUERY_STRING") or request.method != "GET")


def _compressed(content: bytes) -> bytes:
    packed, padding = io.BytesIO(), "a" * secrets.randbelow(_MOST_PADDING)
    with gzip.GzipFile(padding, "wb", _LEVEL, packed, mtime=0) as file:
        for stretch in content.split(APART.encode()):
            file.write(stretch)
            # After a full flush, nothing refers to what came before.
            file.flush(zlib.Z_FULL_FLUSH)
    return packed.getvalue()
