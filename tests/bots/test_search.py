import pytest
from msgspec import Struct

from astrolabio import Match
from astrolabio.bots.foresight import Foresight, foresight_of
from astrolabio.bots.search import choose_by_search
from astrolabio.engine import Dice, Move, Outcome, Prompt, Sight
from astrolabio.engine.codec import clone
from astrolabio.lab.simulation import play_out


class Open(Move, frozen=True):
    door: int


class Room(Struct):
    ticket: int
    opened: int | None = None


class Doors:
    """One move: a door wins if the hidden ticket, from 1 to 100, is within its odds."""

    foresight = None

    def __init__(self, odds):
        self.odds = odds
        self.moves_played = 0

    def choices(self, state, seat):
        return [Open(door) for door in range(len(self.odds))]

    def heuristic(self, sight):
        return Open(0)

    def redeal(self, state, seat, dice):
        return Room(dice.draw("ticket").die(100))

    def prompt(self, state):
        return Prompt("doors", 1, (0,))

    def apply(self, state, seat, move, dice, log):
        self.moves_played += 1
        state.opened = move.door

    def outcome(self, state):
        return Outcome((0,) if state.ticket <= self.odds[state.opened] else (), "opened")


def choice(game, seed=0):
    return choose_by_search(Sight(game, Room(ticket=1), 0, seed, 0)).door


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_the_move_that_wins_in_most_worlds(seed):
    assert choice(Doors([10, 30, 20, 90, 40, 5]), seed) == 3


def test_it_keeps_the_heuristics_move_when_none_is_better():
    assert choice(Doors([50, 50, 20, 50])) == 0


def test_it_stops_within_one_world_of_its_budget():
    game = Doors([10, 70, 80, 90])
    choice(game)
    assert Foresight.budget <= game.moves_played < Foresight.budget + 4


def test_a_forced_move_takes_no_search():
    game = Doors([50])
    assert (choice(game), game.moves_played) == (0, 0)


GAMES = [("imperios", 3), ("imperium", 3), ("retribution", 10), ("spacefactions", 2)]


def hurried(monkeypatch, name, players, budget):
    match = Match.new(name, players, seed=1)
    monkeypatch.setattr(type(foresight_of(match.game)), "budget", budget)
    return match


@pytest.mark.parametrize(("name", "players"), GAMES)
def test_it_has_legal_ideas_of_its_own(monkeypatch, name, players):
    match, departures = hurried(monkeypatch, name, players, budget=40), 0
    for _ in range(80):
        if match.outcome is not None:
            break
        seat = match.waiting_for[0]
        move = usual = foresight_of(match.game).usual(Sight(match.game, match.state, seat, 1, 0))
        if seat == 0 or name == "retribution":
            move = choose_by_search(Sight(match.game, match.state, seat, 1, 0))
        departures += move != usual
        match.play(seat, move)
    assert departures


@pytest.mark.parametrize(("name", "players"), GAMES)
def test_it_changes_nothing_and_its_move_depends_on_no_secret(monkeypatch, name, players):
    match, searches = hurried(monkeypatch, name, players, budget=40), 0
    game = match.game
    play_out(match, ["heuristic"] * players, limit=30)
    while searches < 2:
        seat = match.waiting_for[0]
        sight = Sight(game, match.state, seat, 7, 0)
        if foresight_of(game).candidates(sight, foresight_of(game).usual(sight)):
            searches += 1
            before, twin = clone(match.state), game.redeal(match.state, seat, Dice(searches))
            moves = [choose_by_search(Sight(game, state, seat, 7, 0)) for state in (match.state, twin)]
            assert (moves[0], match.state) == (moves[1], before)
        match.play(seat, match.hint(seat))
