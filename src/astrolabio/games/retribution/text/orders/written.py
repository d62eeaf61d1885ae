"""An answer or a request for the máster: a label, and then the player's own words, which are not read."""

import re

from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.moves import Answer, Request
from astrolabio.games.retribution.rules.by_hand.answers import can_answer
from astrolabio.games.retribution.terms import Power
from astrolabio.games.retribution.text.orders.tokens import OrderContext

_LABELLED = re.compile(
    r"\W{0,5}(?:(?:mi|my) )?(?:(?P<answer>respuesta|respondo|contesto|answer|reply)"
    r"(?: (?:al|a la|to the) \w+)?"
    r"|(?:uso mi |use my |i use my )?(?:poder|petici[oó]n|power|request))\W{0,3}?:\s*(?P<text>\S.*)",
    re.IGNORECASE | re.DOTALL,
)


def written(line: str, context: OrderContext) -> Answer | Request | None:
    """Where the máster has nothing to resolve, a line such as "Poder: Ana" is left to the other readings."""
    labelled, me = _LABELLED.fullmatch(line.strip()), context.view.me
    if labelled is None or me is None:
        return None
    if not labelled["answer"]:
        return Request(labelled["text"]) if me.power is Power.BY_HAND else None
    return Answer(labelled["text"]) if can_answer(catalog_of(context.game), context.view.board, me) else None
