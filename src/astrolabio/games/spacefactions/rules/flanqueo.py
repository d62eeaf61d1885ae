"""Flanqueo and zigzag: one path that touches two or more enemies, and the cards that cut it short."""

from itertools import pairwise

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.content import Defence
from astrolabio.games.spacefactions.events import Effect, Flanked, Piece, Spared
from astrolabio.games.spacefactions.grid import BIT, distance, each, nearest
from astrolabio.games.spacefactions.moves import Flank
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.losses import lose_ship
from astrolabio.games.spacefactions.state import Ship

FEWEST_TARGETS = 2
_STOPPERS = (Defence.MINE, Defence.ANCHOR)

Target = tuple[int, Ship]


def flank(field: Field, move: Flank, log: Log) -> None:
    ship = field.attacker(move.ship)
    targets = [field.enemy(cell) for cell in move.targets]
    points.check_steps(field, ship, len(move.path))
    _check_path(field, ship, move)
    _check_contacts(field, ship, move)

    pierces = cards.card_of(field.box, ship).pierces
    touched = targets if pierces else _until_stopped(field, targets)
    contacts = move.contacts[: len(touched)]
    path = (ship.cell, *move.path[: contacts[-1]])
    pieces = tuple(Piece(owner, target.number, target.cell) for owner, target in touched)
    drafts.commit(field, log)
    log.announce(Flanked(field.seat, ship.number, path, pieces, contacts))
    ship.cell = path[-1]
    points.spend(field, ship, contacts[-1])
    points.show_free_steps(field, log)

    if not pierces:
        _meet_defences(field, ship, touched, log)
        return
    if any(cards.defence_of(field.box, target) for _, target in touched):
        cards.act(field, field.seat, ship, Effect.PIERCED, log)
    for owner, target in touched:
        lose_ship(field, owner, target, field.seat, log)


def _until_stopped(field: Field, targets: list[Target]) -> list[Target]:
    for count, (_, target) in enumerate(targets, 1):
        if cards.defence_of(field.box, target) in _STOPPERS:
            return targets[:count]
    return targets


def _meet_defences(field: Field, ship: Ship, touched: list[Target], log: Log) -> None:
    """Cards act in order of contact. Only the last ship touched can be a Mina or an Ancla."""
    box = field.box
    defences = [cards.defence_of(box, target) for _, target in touched]
    reached = len(touched) - defences.count(Defence.ANCHOR)
    for (owner, target), defence in zip(touched, defences, strict=True):
        if defence is Defence.ANCHOR:
            cards.act(field, owner, target, Effect.ANCHOR, log)
            field.turn.halted += (ship.number,)
        elif defence is Defence.MINE:
            cards.act(field, owner, target, Effect.MINE, log)
            lose_ship(field, owner, target, field.seat, log)
            lose_ship(field, field.seat, ship, owner, log)
        elif reached < FEWEST_TARGETS:
            log.announce(Spared(Piece(owner, target.number, target.cell)))
            cards.rule_out(box, target, lambda card: card.defence in _STOPPERS)
        elif defence is Defence.SHIELD:
            cards.act(field, owner, target, Effect.SHIELD, log)
            target.shield_spent = True
        else:
            lose_ship(field, owner, target, field.seat, log)
    if any(defences):
        cards.rule_out(box, ship, lambda card: card.pierces)


def _check_path(field: Field, ship: Ship, move: Flank) -> None:
    for before, cell in pairwise((ship.cell, *move.path)):
        if cell not in field.board.neighbours[before]:
            raise Refusal(Why.BROKEN_PATH, cell=before)
        if cell != ship.cell and not field.empty & BIT[cell]:
            raise Refusal(Why.CELL_TAKEN, cell=cell)


def _check_contacts(field: Field, ship: Ship, move: Flank) -> None:
    targets = len(move.targets)
    if targets < FEWEST_TARGETS or len(set(move.targets)) != targets or len(move.contacts) != targets:
        raise Refusal(Why.TWO_TARGETS)
    openers = nearest(field.enemies, ship.cell)
    if not openers & BIT[move.targets[0]]:
        raise Refusal(Why.NEAREST_FIRST, cells=each(openers))
    used, previous = [ship.cell], 0
    for target, step in zip(move.targets, move.contacts, strict=True):
        contact = move.path[step - 1] if previous < step <= len(move.path) else None
        if contact is None or contact in used or distance(contact, target) != 1:
            raise Refusal(Why.BAD_CONTACT, cell=target)
        used.append(contact)
        previous = step
    if previous != len(move.path):
        raise Refusal(Why.ENDS_ON_CONTACT)
