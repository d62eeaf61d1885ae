"""Positions to test on. With two factions, seat 0 holds the top zone (G1–M3) and seat 1 the bottom one."""

import pytest
from msgspec import convert, to_builtins

from astrolabio import Match, Refusal
from astrolabio.engine import SuppliedRoll
from astrolabio.engine.codec import clone
from astrolabio.engine.registry import load_game
from astrolabio.games.spacefactions.content.grid import cell_at, cell_name, distance
from astrolabio.games.spacefactions.moves import BoardSlot, Deploy, Flank, Fly, Jump, Launch
from astrolabio.games.spacefactions.options import Options
from astrolabio.games.spacefactions.rules import deployment
from astrolabio.games.spacefactions.rules.setup import setup
from astrolabio.games.spacefactions.state import Status, Turn
from astrolabio.games.spacefactions.terms import LARGE, NOWHERE

GAME = load_game("spacefactions")
CARDS = ("interceptor", "perforador", "asalto", "escudo", "mina", "ancla")
TOP_LARGE, BOTTOM_LARGE = ("I1 J1 K1 I2 J2 K2",), ("I17 J17 K17 I18 J18 K18",)
BOTTOM_SMALL = ("G17 H17 I17", "K19 L19 M19")
CAPTURES_ONLY = {"centre_scores": False, "last_faction_scores": False, "head_start": False}
# Where a faction's second ship waits, so that it is not forced to launch.
_SPARE = {1: "G1", 5: "G19"}


def variant(*cards, **sections):
    """The game with more cards, each a dictionary of its id and effects, and with other figures."""
    data = to_builtins(GAME.content)
    data["cards"] += tuple({"name": {"es": card["id"]}, **card} for card in cards)
    changed = {name: data[name] | figures for name, figures in sections.items()}
    return type(GAME)(convert(data | changed, GAME.content_type))


def cells(names):
    return tuple(map(cell_at, names.split()))


def position(*fleets, motherships=None, spare=True, options=None, round=4, game=GAME):
    """Each fleet reads "J10:mina K10": ships 1, 2… in flight, with those cards or with none."""
    state = setup(game.catalog, len(fleets), Options(**CAPTURES_ONLY | (options or {})))
    usual = {0: TOP_LARGE, 1: BOTTOM_LARGE} if len(fleets) == 2 else {}
    for seat, (faction, fleet) in enumerate(zip(state.factions, fleets, strict=True)):
        hulls = [cells(hull) for hull in (usual | (motherships or {})).get(seat, ())]
        largest = next(hull for hull in GAME.catalog.board.berths[faction.side] if len(hull) == LARGE)
        for hull in hulls or [largest]:
            deployment.deploy(GAME.catalog.board, faction, Deploy(hull))
        faction.ready = True
        for ship, text in zip(faction.ships, fleet.split(), strict=False):
            name, _, card = text.partition(":")
            ship.status, ship.cell, ship.card = Status.FLYING, cell_at(name), card or None
        if spare and len(fleet.split()) < 2 and len(fleets) == 2:
            faction.ships[5].status, faction.ships[5].cell = Status.FLYING, cell_at(_SPARE[faction.side])
    state.round = state.eventful_round = round
    state.turn = Turn(1, 0)
    return state


def start(state, fortune=None, game=GAME):
    rolls = [SuppliedRoll(phase="turn-1", purpose="fortune", seat=0, values=fortune)] if fortune else []
    return Match.new(game, len(state.factions), 1, position=state, dice=rolls)


def battle(*fleets, fortune=None, game=GAME, **details):
    return start(position(*fleets, game=game, **details), fortune, game)


def sink(faction, *numbers):
    for number in numbers:
        faction.ships[number - 1].status, faction.ships[number - 1].cell = Status.LOST, NOWHERE


def strip(faction):
    """Leaves the faction with no mothership."""
    sink(faction, *(ship.number for ship in faction.ships if ship.status is Status.DOCKED))
    faction.motherships, faction.reserves = [], 0


def fly(ship, to):
    return Fly(ship, cell_at(to))


def launch(ship, to):
    return Launch(ship, cell_at(to))


def jump(ship, over, to):
    return Jump(ship, cell_at(over), cell_at(to))


def board(ship, slot):
    return BoardSlot(ship, cell_at(slot))


def flank(ship, text):
    """Reads "J9>K9 J10 J11>K11": the path, with each contact's target."""
    steps = [step.partition(">") for step in text.split()]
    hits = [(at, cell_at(target)) for at, (_, _, target) in enumerate(steps, 1) if target]
    path = tuple(cell_at(name) for name, _, _ in steps)
    return Flank(ship, path, tuple(cell for _, cell in hits), tuple(at for at, _ in hits))


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for[0], move)
    return match


def refusal(match, move, seat=None):
    """The code with which the move is refused, having changed nothing."""
    before = clone(match.state)
    with pytest.raises(Refusal) as raised:
        match.play(match.waiting_for[0] if seat is None else seat, move)
    assert match.state == before
    assert match.explain(raised.value, "es")
    return raised.value.code


def seen(match, seat, number, viewer="spectator"):
    return match.view(viewer).factions[seat].ships[number - 1]


def where(match, seat, number, viewer="master"):
    cell = seen(match, seat, number, viewer).cell
    return None if cell is None else cell_name(cell)


def counts(match):
    return [faction.count for faction in match.view().factions]


def points_left(match):
    return match.view(match.waiting_for[0]).turn.points_left


def told(match, kind, viewer="spectator"):
    return [told.event for told in match.events(viewer) if isinstance(told.event, kind)]


def offered(match, kind):
    return [move for move in match.choices(match.waiting_for[0]) if isinstance(move, kind)]


def touching(one, other):
    return distance(one, other) == 1
