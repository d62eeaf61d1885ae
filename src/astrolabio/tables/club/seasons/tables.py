"""What a season's tables are opened with. Nothing else in a season knows about games and their options."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.formats.stored import upgraded
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.registry import find_preset, installed_games
from astrolabio.tables.admin import site_settings
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Person, Season, Seat, Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import game_with, offered_game
from astrolabio.tables.variants.shelf import Edition


def game_of_season(season: Season) -> AnyGame:
    return offered_game(season.game) if season.content_id is None else game_with(season.content_id)


def _edition(season: Season) -> Edition | None:
    if season.content_id is None:
        return None
    return Edition(season.variant_id, season.variant_name or title_of_season(season), season.content_id)


def title_of_season(season: Season) -> str:
    return season.title or next((one.name for one in installed_games() if one.id == season.game), season.game)


def choose_rules(season: Season, preset: str, table_size: int | None, variant: Edition | None) -> None:
    """The season keeps the preset's options as they are today."""
    if variant is not None:
        season.variant_id, season.variant_name, season.content_id = variant
    game = game_of_season(season)
    if not site_settings.current().offers(season.game):
        raise Refusal(Why.GAME_NOT_OFFERED, game=game.name)
    if game.id != season.game:
        raise Refusal(Why.VARIANT_OF_ANOTHER_GAME, game=game.name)
    chosen = find_preset(game, preset)
    season.preset, season.table_size = chosen.id, chosen.players if table_size is None else table_size
    season.options = plain(read_options(game, season.table_size, chosen.options))
    season.options_format = game.data_format
    Pace(season.turn_seconds).check()


def sizes_of(season: Season) -> list[int]:
    """How many a table can seat: the season's own size, or fewer where the game and its options allow."""
    game, sizes = game_of_season(season), []
    for size in range(game.min_players, season.table_size + 1):
        with suppress(Refusal):
            read_options(game, size, _options(season))
            sizes.append(size)
    return sizes


def open_season_table(season: Season, round_number: int, people: Sequence[Person]) -> Table:
    """It is public and has no hints, and starts at once. Its host is the organiser."""
    assert season.organiser is not None
    return open_table(
        season.organiser,
        season.game,
        len(people),
        options=_options(season),
        role=Role.HOST,
        title=f"{title_of_season(season)} · {round_number}",
        hints=False,
        rated=season.rated,
        pace=Pace(season.turn_seconds),
        lineup=[Seat(person=person) for person in people],
        season=season,
        variant=_edition(season),
    )


def _options(season: Season) -> Any:
    return upgraded(game_of_season(season), "options", season.options, season.options_format)
