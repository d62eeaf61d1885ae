"""What goes with a board for the page's script: what each pick will show, and what is to be seen moving."""

from collections.abc import Sequence
from typing import Any

import msgspec
from markupsafe import Markup

from astrolabio.engine import Told
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.templating import speaking


def for_the_script(page: Page[Any, Any] | None, unseen: Sequence[Told]) -> Markup:
    """JSON for a `<script>` element. Call it once the board has been drawn."""
    if page is None:
        return Markup("{}")
    screen = screen_of(page.game)
    with speaking(page.voice):
        beats = [
            {"caption": page.with_names_at(told.step).narrate(told.event), "motions": motions}
            for told in unseen
            if (motions := list(screen.motions(told.event, page)))
        ]
    data = {"instant": page.instant, "parts": page.ahead.parts, "beats": beats}
    text = msgspec.json.encode(data, enc_hook=str).decode()
    # Nothing else can end a script early, or keep it from ending.
    return Markup(text.replace("</s", "<\\/s").replace("</S", "<\\/S").replace("<!", "\\u003c!"))
