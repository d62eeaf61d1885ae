"""Wording the moves that a máster entered for a seat, in any game."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of
from astrolabio.engine.formats.stored import upgraded
from astrolabio.engine.runner import Runner
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store.happenings import MoveEntered
from astrolabio.tables.store.past import Reenactment
from astrolabio.web.pages.rendering import game_voice
from astrolabio.widgets import Page, screen_of

# Each takes some milliseconds, so in a game with more, the earliest ones are only spelled out.
_MOST_DESCRIBED = 150


def describe_entered_moves(
    visit: Visit, entered: Mapping[int, MoveEntered], voice_at: Callable[[int], Voice]
) -> dict[int, str]:
    """By step number. Each reads as the game's screen would have suggested it to that seat, at that step."""
    table, past, described = visit.table, Reenactment(visit.table), {}
    for place, (number, one) in enumerate(entered.items()):
        move = upgraded(visit.game, "move", one.move, one.data_format or table.opening_format)
        voice, text = voice_at(number), ""
        if len(entered) - place <= _MOST_DESCRIBED:
            # The rules may have been corrected since, and a screen need only describe what its bot suggests.
            with suppress(Exception):
                text = _as_suggested(move, one.seat, past.before(number), voice)
        described[number] = text or spelled_out(move, voice)
    return described


def _as_suggested(move: Any, seat: int, runner: Runner, voice: Voice) -> str:
    """Empty where the screen has no words of its own for it."""
    view, names = runner.view(seat), [voice.name("seat", other) for other in range(runner.players)]
    page: Page[Any, Any] = Page(
        game=runner.game,
        viewer=seat,
        view=view,
        choices=(move,),
        prompt=runner.prompt.seen_by(seat),
        outcome=None,
        voice=game_voice(runner.game, view, names),
        history=lambda viewer, last: (),
        names=names,
    )
    text = screen_of(runner.game).describe_move(move, page)
    return "" if text.split(" ")[0] == tag_of(move) else text


def spelled_out(value: object, voice: Voice, field: str = "") -> str:
    """Any move or correction, field by field: "send agent (card: dagger; space: market)"."""
    if isinstance(value, Struct):
        kind = _spaced(tag_of(value)) if value.__struct_config__.tag else ""
        return f"{kind} {spelled_out(asdict(value), voice)}".strip()
    if isinstance(value, dict):
        parts = [
            f"{_label(str(name), voice)}: {spelled_out(inner, voice, str(name))}"
            for name, inner in value.items()
            if inner not in (None, "", (), [], {})
        ]
        return f"({'; '.join(parts)})" if parts else ""
    if isinstance(value, list | tuple | set | frozenset):
        return voice.join([spelled_out(item, voice, field) for item in value])
    if isinstance(value, bool):
        return voice.say("site.yes" if value else "site.no").lower()
    if value is None:
        return voice.say("common.none")
    return voice.name("seat", value) if field == "seat" and isinstance(value, int) else _spaced(str(value))


def _label(field: str, voice: Voice) -> str:
    return voice.say(f"field.{field}").lower() if voice.knows(f"field.{field}") else _spaced(field)


def _spaced(identifier: str) -> str:
    return identifier.replace("_", " ")
