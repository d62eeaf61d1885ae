"""Flanqueo and zigzag: one path that touches two or more enemies, and the cards that cut it short."""

from itertools import pairwise

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.grid import BIT, distance, each, nearest
from astrolabio.games.spacefactions.content.types import Defence
from astrolabio.games.spacefactions.events import Effect, Flanked, Piece, Spared
from astrolabio.games.spacefactions.moves import Flank
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.losses import lose_ship, shoot_down
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship

FEWEST_TARGETS = 2
_STOPPERS = (Defence.MINE, Defence.ANCHOR)

Target = tuple[int, Ship]


def flank(scene: Scene, move: Flank) -> None:
    ship = scene.attacker(move.ship)
    targets = [scene.enemy(cell) for cell in move.targets]
    points.check_steps(scene, ship, len(move.path))
    _check_path(scene, ship, move)
    _check_contacts(scene, ship, move)

    pierces = cards.card_of(scene.catalog, ship).pierces
    touched = targets if pierces else _until_stopped(scene, targets)
    contacts = move.contacts[: len(touched)]
    path = (ship.cell, *move.path[: contacts[-1]])
    pieces = tuple(Piece(owner, target.number, target.cell) for owner, target in touched)
    drafts.commit_attack(scene, Flanked(scene.seat, ship.number, path, pieces, contacts), contacts[-1])

    if not pierces:
        _meet_defences(scene, ship, touched)
        return
    if any(cards.defence_of(scene.catalog, target) for _, target in touched):
        cards.act(scene, scene.seat, ship, Effect.PIERCED)
    for owner, target in touched:
        shoot_down(scene, ship, owner, target)


def _until_stopped(scene: Scene, targets: list[Target]) -> list[Target]:
    for count, (_, target) in enumerate(targets, 1):
        if cards.defence_of(scene.catalog, target) in _STOPPERS:
            return targets[:count]
    return targets


def _meet_defences(scene: Scene, ship: Ship, touched: list[Target]) -> None:
    """Cards act in order of contact. Only the last ship touched can be a Mina or an Ancla."""
    catalog = scene.catalog
    defences = [cards.defence_of(catalog, target) for _, target in touched]
    reached = len(touched) - defences.count(Defence.ANCHOR)
    for (owner, target), defence in zip(touched, defences, strict=True):
        if defence is Defence.ANCHOR:
            cards.act(scene, owner, target, Effect.ANCHOR)
            scene.turn.halted += (ship.number,)
        elif defence is Defence.MINE:
            cards.act(scene, owner, target, Effect.MINE)
            shoot_down(scene, ship, owner, target)
            lose_ship(scene, scene.seat, ship, owner)
        elif reached < FEWEST_TARGETS:
            scene.log.announce(Spared(Piece(owner, target.number, target.cell)))
            cards.rule_out(catalog, target, lambda card: card.defence in _STOPPERS)
        elif defence is Defence.SHIELD:
            cards.act(scene, owner, target, Effect.SHIELD)
            target.shield_spent = True
        else:
            shoot_down(scene, ship, owner, target)
    if any(defences):
        cards.rule_out(catalog, ship, lambda card: card.pierces)


def _check_path(scene: Scene, ship: Ship, move: Flank) -> None:
    for before, cell in pairwise((ship.cell, *move.path)):
        if cell not in scene.board.neighbours[before]:
            raise Refusal(Why.BROKEN_PATH, cell=before)
        if cell != ship.cell and not scene.empty & BIT[cell]:
            raise Refusal(Why.CELL_TAKEN, cell=cell)


def _check_contacts(scene: Scene, ship: Ship, move: Flank) -> None:
    targets = len(move.targets)
    if targets < FEWEST_TARGETS or len(set(move.targets)) != targets or len(move.contacts) != targets:
        raise Refusal(Why.TWO_TARGETS)
    openers = nearest(scene.enemies, ship.cell)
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
