"""A record's digest: a hash of how the match began, of each step, and of the events that each one caused.

It is a chain, so a table can keep it up to date one step at a time, without ever replaying the game.
"""

from collections.abc import Sequence
from hashlib import blake2b

from msgspec.structs import asdict

from astrolabio.engine.codec import canonical, plain
from astrolabio.engine.events import Entry
from astrolabio.engine.formats.schema import as_known_to, kept_schema
from astrolabio.engine.game import AnyGame
from astrolabio.engine.records.record import Record, Step


def opening_digest(game: AnyGame, record: Record, entries: Sequence[Entry]) -> str:
    # The seed's hash is checked against the seed itself. Format 1 had no `data_format` to hash.
    left_out = {"moves", "digest", "seed_hash", *(["data_format"] if record.format == 1 else [])}
    opening = {field: value for field, value in asdict(record).items() if field not in left_out}
    return next_digest(game, record.data_format, "", opening, entries)


def next_digest(
    game: AnyGame, data_format: int, digest: str, step: Step | dict[str, object], entries: Sequence[Entry]
) -> str:
    """`data_format` is the one in which the match began.

    Only the events and fields that it had are hashed, so a record still verifies after events have grown.
    """
    if schema := kept_schema(type(game), data_format):
        known = [Entry(as_known_to(schema, schema["event"], plain(e.event)), e.audience) for e in entries]
        entries = [entry for entry in known if entry.event is not None]
    return blake2b(canonical([digest, step, entries]), digest_size=32).hexdigest()
