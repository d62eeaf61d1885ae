"""The games that this site offers, and the content that each table keeps."""

from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any

import msgspec
from django.conf import settings

from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import game_class, installed_games, load_game
from astrolabio.tables.models import StoredContent, Table


def offered_game(name: str) -> AnyGame:
    """The game with today's content, which is its own unless the admin has a pack for it."""
    game_class(name)
    pack = settings.DATA_DIR / "packs" / name
    return load_game(name, pack) if pack.is_dir() else load_game(name)


def offered_games() -> list[AnyGame]:
    return [offered_game(game.id) for game in installed_games()]


def game_of(table: Table) -> AnyGame:
    return offered_game(table.game) if table.content_id is None else _game_with(table.content_id)


def keep_content(game: AnyGame) -> StoredContent:
    data = msgspec.json.encode(game.content)
    digest = blake2b(f"{game.id}|{game.data_format}|".encode() + data, digest_size=32).hexdigest()
    details = {"game": game.id, "data_format": game.data_format, "data": data.decode()}
    return StoredContent.objects.get_or_create(digest=digest, defaults=details)[0]


def read_stored(game: AnyGame, kind: str, data: str | bytes, data_format: int) -> Any:
    """A stored "state", "event", "options" or "content" as this release's type."""
    decoder = _decoder(type(game), kind)
    if data_format == game.data_format:
        return decoder.decode(data)
    return typed(game.upgrade(data_format, kind, msgspec.json.decode(data)), decoder.type)


def options_of(table: Table) -> Any:
    return read_stored(game_of(table), "options", msgspec.json.encode(table.options), table.options_format)


@lru_cache(maxsize=64)
def _game_with(digest: str) -> AnyGame:
    stored = StoredContent.objects.get(pk=digest)
    current = load_game(stored.game)
    return type(current)(read_stored(current, "content", stored.data, stored.data_format))


@cache
def _decoder(rules: type[AnyGame], kind: str) -> msgspec.json.Decoder[Any]:
    """Kept, since preparing one for a union of events takes far longer than decoding an event."""
    return msgspec.json.Decoder(getattr(rules, f"{kind}_type"))
