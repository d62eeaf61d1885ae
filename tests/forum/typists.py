"""Typing at a game, for the tests of each game's orders."""

import re
from importlib.resources import files

from astrolabio.forum.reading.orders import Chatter, Doubt, Order, context_of, orders_of

NAMES = ("Ana", "Bruno", "Eva", "Íñigo")


def context_in(match, seat=None, language="es"):
    seat = match.waiting_for[0] if seat is None else seat
    return context_of(match.game, match.state, seat, language, NAMES[: match.players])


def understood(message, context):
    """An order as its clean form, a doubt as its guesses, and chatter as None."""
    readings = orders_of(context.game).understand(message, context)
    assert all(context.voice.explain(each.why) for each in readings if isinstance(each, Doubt))
    return [
        r.clean if isinstance(r, Order) else None if isinstance(r, Chatter) else r.guesses for r in readings
    ]


def play_typed(match, message):
    orders, seat = orders_of(match.game), match.waiting_for[0]
    for clean in understood(message, context_in(match, seat)):
        for move in orders.moves(clean, context_in(match, seat)):
            match.play(seat, move)


def examples(game, language):
    """Those of the rules' chapter on playing in writing."""
    folder = files(f"astrolabio.games.{game}") / "screen" / "rules" / language
    (chapter,) = (file for file in folder.iterdir() if file.name.endswith("-writing.md"))
    return [" ".join(each.split()) for each in re.findall("`([^`]+)`", chapter.read_text(encoding="utf-8"))]


def assert_the_rules_examples_are_twins(context):
    spanish, english = (
        [understood(e, context) for e in examples(context.game.id, each)] for each in ("es", "en")
    )
    assert spanish == english
    assert len(spanish) > 10
    assert [readings for readings in spanish if not all(isinstance(each, str) for each in readings)] == []
