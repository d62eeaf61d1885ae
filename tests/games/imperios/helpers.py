"""The galaxy of the worked turns, and a way to resolve a turn of it with chosen dice."""

from astrolabio import Match
from astrolabio.engine import Dice, Log, SuppliedRoll
from astrolabio.engine.registry import load_game
from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.moves import Ready
from astrolabio.games.imperios.rules.actions.initiative import dice_that_rank
from astrolabio.games.imperios.rules.actions.resolution import ACTION, subjects
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.rules.orders.legality import check_list
from astrolabio.games.imperios.rules.phases.final import close_turn
from astrolabio.games.imperios.rules.phases.opening import open_turn
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import Empire, Planet, State
from astrolabio.games.imperios.terms import Advance, Attribute, Levels

GAME = load_game("imperios")
CONTENT = GAME.content

TRIKK, URSA, THIRD = 0, 1, 2
NIDO, ARRECIFE, OSERA, TROSKUM, YERMO, CONFIN, LEJOS = range(7)

LASERS = Advance("lasers", (Attribute.COMBATE,))
SAILS = Advance("sails", (Attribute.FLOTA, Attribute.CIENCIA))


def empire(name, money, age=0, **attributes):
    return Empire(name, money, leader_age=age, attributes=Levels(**attributes).by_attribute())


def colony(name, x, y, size, habitability, resources, owner, levels, home=False):
    planet = Planet(name, x, y, size, habitability, resources, owner=owner, first_owner=owner)
    planet.population, planet.home_of = {owner: levels}, owner if home else None
    return planet


def galaxy(third=False, known=True, contact=False):
    """Turn 3, with orders open. A third empire, with every attribute at 0, can live on Lejos."""
    state = State(
        planets=[
            colony("Nido", 2, 2, 6, 0, 1, TRIKK, 5, home=True),
            colony("Arrecife", 4, 2, 4, 1, 0, TRIKK, 3),
            colony("Osera", 9, 4, 6, 0, 1, URSA, 5, home=True),
            colony("Troskum-4", 7, 2, 3, 1, 0, URSA, 2),
            Planet("Yermo", 4, 5, 5, -1, 2),
            Planet("Confín", 12, 3, 2, 0, -1),
        ],
        empires=[
            empire("Trikk-tar", 8, 2, combate=1, flota=1, ciencia=1),
            empire("Ursinoides", 6, 1, combate=1, comercio=1, organizacion=1),
        ],
        turn=3,
        turn_limit=20,
    )
    if third:
        state.planets.append(colony("Lejos", 7, 5, 6, 0, 1, THIRD, 5))
        state.empires.append(empire("Terceros", 8))
    if known:
        resurvey(state)
    if contact:
        for seat, each in enumerate(state.empires):
            each.contacts = [other for other in range(len(state.empires)) if other != seat]
    return state


def resurvey(state):
    for seat in range(len(state.empires)):
        for index in range(len(state.planets)):
            intelligence.survey(state, seat, index)


def faces(total):
    return tuple([1 if total > 0 else -1] * abs(total) + [0] * (4 - abs(total)))


def supplied(purpose, seat, subject, values, phase="orders-3"):
    return SuppliedRoll(phase=phase, purpose=purpose, seat=seat, subject=str(subject), values=tuple(values))


class Played:
    """What a step logged."""

    def __init__(self, log):
        self.entries = log.entries

    def told(self, viewer, kind=object):
        return [e.event for e in self.entries if e.reaches(viewer) and isinstance(e.event, kind)]

    def actions(self, seat):
        return sorted(self.told(seat, ActionResolved), key=lambda action: action.index)

    def results(self, seat):
        return [action.result.value for action in self.actions(seat)]

    def effects(self, seat, index=0):
        return [effect.did.value for effect in self.actions(seat)[index].effects]

    def roll(self, seat, index=0):
        roll = self.actions(seat)[index].roll
        return roll.total, roll.difficulty


def resolve(state, *lists, first=None, also=None, idle=(), seed=0):
    """Through the Final phase. Each seat's list holds orders, or (order, sum of its dice).

    `also` gives the first order of the first seat its other draws, by purpose.
    """
    rolls = []
    for seat, each in enumerate(state.empires):
        listed = [
            e if isinstance(e, tuple) else (e, None) for e in (lists[seat] if seat < len(lists) else ())
        ]
        each.orders = [order for order, _ in listed]
        each.ready = seat not in idle
        check_list(state, CONTENT, seat, each.orders)
        for (_, dice), subject in zip(listed, subjects(each.orders), strict=True):
            if dice is not None:
                rolls.append(supplied(ACTION, seat, subject, faces(dice)))
    for purpose, values in (also or {}).items():
        rolls.append(supplied(purpose, 0, subjects(state.empires[0].orders)[0], values))
    ranked = [seat for seat in first or range(len(state.empires)) if not state.empires[seat].out]
    rolls.append(dice_that_rank(ranked + [seat for seat in state.living() if seat not in ranked], "orders-3"))
    log = Log()
    close_turn(Scene(state, CONTENT, Dice(seed, phase="orders-3", supplied=rolls), log))
    return Played(log)


def next_turn(state, leaders=0, rebellions=None):
    rolls = [supplied("leader", seat, "", faces(leaders)) for seat in range(len(state.empires))]
    for planet, dice in (rebellions or {}).items():
        rolls.append(supplied("rebellion", state.planets[planet].owner, planet, faces(dice)))
    log = Log()
    open_turn(Scene(state, CONTENT, Dice(0, phase="orders-3", supplied=rolls), log))
    return Played(log)


def play(state, seat, move):
    log = Log()
    GAME.apply(state, seat, move, Dice(0), log)
    return Played(log)


def match_from(state, **more):
    return Match.new(GAME, len(state.empires), 1, position=state, **more)


def everybody_passes(match):
    for seat in match.waiting_for:
        match.play(seat, Ready())


def people(state, planet):
    return state.planets[planet].population


def importance(state):
    return [each.importance[-1] for each in state.empires]


def money(state):
    return [each.money for each in state.empires]
