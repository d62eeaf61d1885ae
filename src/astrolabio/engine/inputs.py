"""Reading what people and programs send. Each reader takes the game's own type, plain data or JSON text."""

from typing import Any

import msgspec

from astrolabio.engine.codec import plain, strictly_typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.refusal import Refusal, Why


def read_options(game: AnyGame, players: int, options: Any, *, stored: bool = False) -> Any:
    """The options, checked for that many players. None stands for the defaults.

    Those `stored` in a record were accepted when it began, and stand even if a new table could not have them.
    """
    if not game.min_players <= players <= game.max_players:
        raise Refusal(
            Why.PLAYER_COUNT, game=game.name, least=game.min_players, most=game.max_players, players=players
        )
    checked = _read({} if options is None else options, game.options_type, Why.BAD_OPTIONS)
    if not stored:
        game.check_options(players, checked)
    return checked


def read_move(game: AnyGame, move: Any) -> Any:
    return move if type(move) in game.move_kinds else _read(move, game.move_type, Why.NOT_A_MOVE)


def read_move_to_store(game: AnyGame, move: Any) -> Any:
    """Also checks the fields of a move that is already of the game's own type, as one from a screen is."""
    return _read(move, game.move_type, Why.NOT_A_MOVE)


def read_correction(game: AnyGame, correction: Any) -> Any:
    if game.correction_type is None:
        raise Refusal(Why.NOT_A_CORRECTION, cause=game.name)
    return _read(correction, game.correction_type, Why.NOT_A_CORRECTION)


def read_position(game: AnyGame, position: Any) -> Any:
    return _read(position, game.state_type, Why.BAD_POSITION)


def _read(data: Any, kind: Any, why: Why) -> Any:
    try:
        given = msgspec.json.decode(data) if isinstance(data, str | bytes) else plain(data)
        return strictly_typed(given, kind)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
        raise Refusal(why, cause=str(error)) from error
