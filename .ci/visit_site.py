"""Opens every game's pages in both languages, and every file that they name."""

import json
import re
import sys
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from astrolabio.engine.registry import game_ids

browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def fetch(path: str, language: str = "es", form: str | None = None) -> str:
    request = Request(sys.argv[1] + path, form.encode() if form else None, {"Accept-Language": language})
    with browser.open(request, timeout=60) as answer:
        text: str = answer.read().decode(errors="replace")
    return text


pages = [fetch("/api/v1/docs")]
for language, greeting in (("es", "Jugar ya contra bots"), ("en", "Play now against bots")):
    pages.append(fetch("/", language))
    assert greeting in pages[-1]
    for game in game_ids():
        token = re.findall(r'csrfmiddlewaretoken" value="(\w+)"', pages[-1])[0]
        pages.append(fetch(f"/games/{game}/play/", language, f"csrfmiddlewaretoken={token}"))
        assert f"/static/games/{game}/" in pages[-1]
        pages.append(fetch(f"/games/{game}/rules/", language))
        assert 'aria-current="page"' in pages[-1]
for file in set(re.findall(r'"(/static/[^"]+)"', "".join(pages))):
    assert fetch(file)
assert "/api/v1/tables" in json.loads(fetch("/api/v1/openapi.json"))["paths"]
