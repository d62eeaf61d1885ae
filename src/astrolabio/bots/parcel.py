"""A game with its content, in a form that can be sent to another process."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from astrolabio.engine.game import AnyGame


class GameParcel(Struct, frozen=True):
    rules: type[AnyGame]
    content: bytes


@lru_cache(maxsize=64)
def parcel_of(game: AnyGame) -> GameParcel:
    return GameParcel(type(game), msgspec.json.encode(game.content))


# Each table keeps the content that it started with, so a site may have any number of them.
@lru_cache(maxsize=16)
def game_in(parcel: GameParcel) -> AnyGame:
    return parcel.rules(msgspec.json.decode(parcel.content, type=parcel.rules.content_type))
