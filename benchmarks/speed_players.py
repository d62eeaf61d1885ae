"""Plays whole matches of one engine at random, set-up included, for `speed.py`.

Each function plays one match, and returns its decisions: list the legal moves, pick one, apply it.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

# Random play would hardly ever end a game of Diplomacy.
_LAST_DIPLOMACY_YEAR = 1910


def astrolabio(game: str, players: int, luck: Random) -> int:
    """Through the public `Match`, which checks every move, logs its events and keeps the record."""
    from astrolabio import Match

    match, decisions = Match.new(game, players, luck.getrandbits(32)), 0
    while match.outcome is None:
        waiting = match.waiting_for
        seat = waiting[decisions % len(waiting)]
        match.play(seat, luck.choice([move for move in match.choices(seat) if not move.aside]))
        decisions += 1
    return decisions


def catanatron(luck: Random) -> int:
    """By its fastest way, which does not check the move."""
    from catanatron.game import TURNS_LIMIT, Game
    from catanatron.models.player import Color, RandomPlayer

    game, decisions = Game([RandomPlayer(color) for color in Color], seed=luck.getrandbits(32)), 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(luck.choice(game.state.playable_actions), validate_action=False)
        decisions += 1
    return decisions


def chess(luck: Random) -> int:
    from chess import Board

    board, decisions = Board(), 0
    while not board.is_game_over():
        board.push(luck.choice(list(board.legal_moves)))
        decisions += 1
    return decisions


def diplomacy(luck: Random) -> int:
    """A decision is one unit's order."""
    from diplomacy import Game

    game, decisions = Game(), 0
    while not game.is_game_done and int(game.get_current_phase()[1:5]) <= _LAST_DIPLOMACY_YEAR:
        possible = game.get_all_possible_orders()
        for power in game.powers:
            places = [place for place in game.get_orderable_locations(power) if possible[place]]
            game.set_orders(power, [luck.choice(possible[place]) for place in places])
            decisions += len(places)
        game.process()
    return decisions


def player_of(engine: str) -> Callable[[Random], int]:
    peers = {"catanatron": catanatron, "chess": chess, "diplomacy": diplomacy}
    game, _, players = engine.partition(":")
    return peers.get(engine) or partial(astrolabio, game, int(players))


def main(engine: str, seconds: float, seed: int) -> None:
    play, luck = player_of(engine), Random(seed)
    # The first match pays for imports and tables, and is not counted.
    play(luck)
    decisions = matches = 0
    started = time.process_time()
    while (spent := time.process_time() - started) < seconds:
        decisions += play(luck)
        matches += 1
    print(json.dumps([decisions, matches, spent]))


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]), int(sys.argv[3]))
