"""Drawing the board for a test, and reading it."""

import json
import re
from html import unescape

from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.widgets import Page, screen_of
from tests.games.spacefactions.helpers import GAME


def drawn(match, viewer=0, picks="", language="en"):
    return str(screen_of(GAME).board(Page.of_match(match, viewer, language, picks)))


def aim(*names):
    return "&".join(f"target={cell_at(name)}" for name in names)


def spot(html, name):
    """The opening tag of the spot on this cell, if there is one."""
    found = re.search(rf'<a id="sf-spot-{cell_at(name)}"[^>]*>', html)
    return unescape(found[0]) if found else ""


def confirmed(html):
    return json.loads(unescape(re.search(r'sf-confirm" data-move="([^"]*)"', html)[1]))


def bar(html):
    return unescape(re.search(r'id="sf-bar".*?</section>', html, re.DOTALL)[0])
