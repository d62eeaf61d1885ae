"""Whether two games look alike to a seat and, if not, in which field and because of which secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from astrolabio.conformance.trial import Moment
from astrolabio.engine import Dice, Entry, Event, Onlooker, Viewer
from astrolabio.engine.codec import plain
from astrolabio.engine.records.record import Expired, Played
from astrolabio.engine.runner import Runner

# Where a value is, such as `.captains[1].sent`, and what it is on each side. None if that side has none.
Differences = dict[str, tuple[Any, Any]]

_ALTERATIONS = 8


def told(log: Sequence[Entry], viewer: Viewer) -> list[Event]:
    return [entry.event for entry in log if entry.reaches(viewer)]


def described(step: Played | Expired) -> str:
    return f"seat {step.seat}'s {step.move}" if isinstance(step, Played) else "an expiry"


def seen_by_all(runner: Runner) -> dict[str, object]:
    """What the site shows to anybody, host included, apart from events."""
    game, state = runner.game, runner.state
    return {
        "the spectators' view": runner.view(Onlooker.SPECTATOR),
        "the spectators' prompt": runner.prompt.seen_by(Onlooker.SPECTATOR),
        "outcome": runner.outcome,
        "is_out": [game.is_out(state, seat) for seat in range(runner.players)],
        "host_corrections": list(game.host_corrections(state)),
    }


def seen_by(runner: Runner, seat: int) -> dict[str, object]:
    return {
        f"seat {seat}'s view": runner.view(seat),
        f"seat {seat}'s prompt": runner.prompt.seen_by(seat),
        f"seat {seat}'s choices": list(runner.choices(seat)),
        f"seat {seat}'s channels": list(runner.game.channels(runner.state, seat)),
    }


def unlike(one: dict[str, Any], other: dict[str, Any]) -> str:
    """Says where two dictionaries first differ, or is empty if they do not."""
    # As JSON text, because the order of a dictionary's keys shows on a page and through the API.
    if msgspec.json.encode(one) == msgspec.json.encode(other):
        return ""
    for place, (here, there) in differences(one, other).items():
        return f"{place.removeprefix('.')} is {here!r} or else {there!r}"
    return next(
        f"{name} is {one[name]!r:.300} or else {other[name]!r:.300}"
        for name in one
        if msgspec.json.encode(one[name]) != msgspec.json.encode(other[name])
    )


def unlike_events(one: Sequence[Event], other: Sequence[Event]) -> str:
    only_here, only_there = ([e for e in log if e not in rest] for log, rest in ((one, other), (other, one)))
    return f"is told {only_here or one!r:.300} or else {only_there or other!r:.300}"


def cannot_tell_apart(one: Runner, other: Runner, seat: int) -> bool:
    """Whether the game itself says so: the seat has the same view of both, and the same redeal."""
    game = one.game
    if one.view(seat) != other.view(seat):
        return False
    return bool(game.redeal(one.state, seat, Dice("same")) == game.redeal(other.state, seat, Dice("same")))


def differences(one: object, other: object) -> Differences:
    """Each number, text or flag that is not the same inside two values."""
    return dict(_differing(plain(one), plain(other), ""))


def _differing(here: Any, there: Any, place: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
    if here == there:
        return
    if not isinstance(here, dict | list) and not isinstance(there, dict | list):
        yield place, (here, there)
        return
    parts, other_parts = _parts(here), _parts(there)
    for way in parts | other_parts:
        yield from _differing(parts.get(way), other_parts.get(way), place + way)


def _parts(data: Any) -> dict[str, Any]:
    if isinstance(data, dict):
        return {f".{key}": inner for key, inner in data.items()}
    if isinstance(data, list):
        return {f"[{index}]": inner for index, inner in enumerate(data)}
    return {"": data}


def secret_at(places: Iterable[str], moment: Moment, seat: int) -> str:
    """Names the secret that lives in those places of the state, by seeing which ones change them."""
    places = list(places)
    fields = {_field(place) for place in places}
    names = [
        secret.name
        for secret in moment.game.secrets
        if any(
            fields & {_field(place) for place in differences(moment.state, twin.state)}
            for twin in altered(moment, secret, seat)
        )
    ]
    return f"{secret_called(names)}, in {', '.join(f'state{place}' for place in places[:3])}"


def secret_called(names: Sequence[str]) -> str:
    return f"the secret {' or '.join(map(repr, names))}" if names else "a secret that `redeal` hides"


def altered(moment: Moment, secret: Any, seat: int) -> Iterator[Moment]:
    luck = moment.draw("blame")
    return filter(None, (moment.twin(secret, seat, luck) for _ in range(_ALTERATIONS)))


def _field(place: str) -> str:
    """The same for every item of a list."""
    return re.sub(r"\[\d+\]", "", place)
