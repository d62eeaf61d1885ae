"""The games that this site offers, and the content that each table keeps."""

from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings

from astrolabio.engine.formats.stored import read_stored, upgraded
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import game_class, installed_games, load_game
from astrolabio.tables.models import StoredContent, Table


def offered_game(name: str) -> AnyGame:
    """The game with today's content, which is its own unless the admin has a pack for it."""
    game_class(name)
    pack = settings.DATA_DIR / "packs" / name
    return _game_with_pack(name, pack) if pack.is_dir() else load_game(name)


def offered_games() -> list[AnyGame]:
    return [offered_game(game.id) for game in installed_games()]


def game_of(table: Table) -> AnyGame:
    return offered_game(table.game) if table.content_id is None else game_with(table.content_id)


def title_of(table: Table) -> str:
    """It loads no game, since a table whose game was uninstalled must still be able to call its host."""
    return table.title or next((game.name for game in installed_games() if game.id == table.game), table.game)


def keep_content(game: AnyGame) -> StoredContent:
    data = msgspec.json.encode(game.content)
    digest = blake2b(f"{game.id}|{game.data_format}|".encode() + data, digest_size=32).hexdigest()
    details = {"game": game.id, "data_format": game.data_format, "data": data.decode()}
    return StoredContent.objects.get_or_create(digest=digest, defaults=details)[0]


def options_of(table: Table) -> Any:
    return upgraded(game_of(table), "options", table.options, table.opening_format)


def position_of(table: Table) -> Any:
    """The state that the table starts from, or None if it starts from the game's own setup."""
    return table.position and upgraded(game_of(table), "state", table.position, table.opening_format)


@cache
def _game_with_pack(name: str, pack: Path) -> AnyGame:
    return load_game(name, pack)


@lru_cache(maxsize=64)
def game_with(digest: str) -> AnyGame:
    stored = StoredContent.objects.get(pk=digest)
    current = load_game(stored.game)
    return type(current)(read_stored(current, "content", stored.data, stored.data_format))
