"""Finding the installed games and bots."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.resources.abc import Traversable

from astrolabio.engine.game import AnyGame, Bot, Preset
from astrolabio.engine.refusal import Refusal, Why

HEURISTIC = "heuristic"

logger = logging.getLogger(__name__)


@cache
def _installed(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=group)}


def game_ids() -> list[str]:
    return sorted(_installed("astrolabio.games"))


def game_class(name: str) -> type[AnyGame]:
    if name not in game_ids():
        raise Refusal(Why.NO_SUCH_GAME, name=name, known=game_ids())
    found: type[AnyGame] = _installed("astrolabio.games")[name].load()
    return found


def load_game(name: str, pack: Traversable | None = None) -> AnyGame:
    if pack is None:
        return _with_own_content(name)
    rules = game_class(name)
    return rules(rules.load_content(pack))


@cache
def _with_own_content(name: str) -> AnyGame:
    rules = game_class(name)
    return rules(rules.load_content(None))


@cache
def installed_games() -> tuple[AnyGame, ...]:
    """Every game that loads. One broken package does not take the others down."""
    games = []
    for name in game_ids():
        try:
            games.append(load_game(name))
        except Exception as error:
            logger.warning("The game %s is installed but does not load: %r", name, error)
    return tuple(games)


def find_preset(game: AnyGame, name: str) -> Preset:
    for preset in game.presets:
        if preset.id == name:
            return preset
    raise Refusal(Why.NO_SUCH_PRESET, name=name, known=[preset.id for preset in game.presets])


def bot_names() -> list[str]:
    return sorted({HEURISTIC, *_installed("astrolabio.bots")})


@cache
def find_bot(name: str) -> Bot:
    if name not in bot_names():
        raise Refusal(Why.NO_SUCH_BOT, name=name, known=bot_names())
    if name == HEURISTIC:
        return lambda sight: sight.game.heuristic(sight)
    bot: Bot = _installed("astrolabio.bots")[name].load()
    return bot
