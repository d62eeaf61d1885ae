"""Drawing what a pick will show before it is made, so that the browser can show it with no request.

A *case* names some picks and their values, where None means "not picked". A *part* is an element that is
drawn once for each of its cases, and *lights* are an element's attributes in each case. Here and in
`picks.js`, the first case that fits the picks is the one shown.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
from markupsafe import Markup, escape

from astrolabio.widgets.page import Drawing, Page, Picks
from astrolabio.widgets.steady import digest_of, digest_on, gap, holds_any, is_held

Case = Mapping[str, object]
Light = tuple[Case, Mapping[str, str]]
_Spelled = dict[str, str]


def part(
    page: Page[Any, Any],
    part_id: str,
    cases: Iterable[Case],
    facts: Callable[[Case], object] | None = None,
    *,
    caller: Callable[..., str],
) -> Markup:
    """For `{% call(page) part(page, id, cases) %}`, whose body draws one element with that id.

    `facts` gives all that a case is drawn from, or None. While they last, the browser keeps its drawing.
    """
    listed = [(case, _spelled(case)) for case in cases]
    unpicked = dict.fromkeys(name for case, _ in listed for name in case)

    def draw(case: _Spelled) -> str:
        return str(caller(page.picking(**unpicked | {name: value or None for name, value in case.items()})))

    drawings = page.ahead.parts[part_id] = []
    for case, spelled in listed if page.ahead.is_wanted else ():
        known = facts(case) if facts else None
        # With no facts it must be drawn to see whether it has changed, but it still need not be sent.
        html = draw(spelled) if known is None else ""
        digest = digest_of(html) if known is None else digest_on(page, part_id, spelled, known)
        drawings.append(Drawing(spelled, None if is_held(digest) else html or draw(spelled), digest))
    if fitting := next((drawing for drawing in drawings if _fits(drawing.case, page.picks)), None):
        # In an update, the script fills it in from the drawings, so that it is not sent twice.
        shown = gap(fitting.digest) if fitting.html is None or holds_any() else fitting.html
    else:
        shown = str(caller(page))
    page.ahead.shown.append(shown)
    return Markup(shown)


def lights(page: Page[Any, Any], cases: Iterable[Light]) -> Markup:
    """The attributes of the first case that fits, and those of every case for the browser."""
    spelled = [(_spelled(case), attributes) for case, attributes in cases]
    lit: Mapping[str, str] = next((attributes for case, attributes in spelled if _fits(case, page.picks)), {})
    listed = msgspec.json.encode(spelled).decode()
    # In single quotes, JSON's own need no escaping.
    listed = listed.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;").replace(">", "&gt;")
    shown = "".join(f'{name}="{escape(value)}" ' for name, value in lit.items()) + f"data-lights='{listed}'"
    page.ahead.lights.append(listed)
    page.ahead.shown.append(shown)
    return Markup(shown)


def fits(case: Case, picks: Picks) -> bool:
    return _fits(_spelled(case), picks)


def _spelled(case: Case) -> _Spelled:
    return {name: "" if value is None else str(value) for name, value in case.items()}


def _fits(case: _Spelled, picks: Picks) -> bool:
    return all(picks.spelled.get(name, "") == value for name, value in case.items())
