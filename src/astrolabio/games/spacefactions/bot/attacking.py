"""What each attack is worth, given the cards that its targets might carry."""

from collections.abc import Iterator

from astrolabio.games.spacefactions.bot.outlook import ROLLS, Idea, Outlook
from astrolabio.games.spacefactions.content.grid import BIT, set_of
from astrolabio.games.spacefactions.content.types import Card, Defence
from astrolabio.games.spacefactions.moves import Attack, BoardSlot, Flank, Jump
from astrolabio.games.spacefactions.rules import cards, points
from astrolabio.games.spacefactions.rules.attacks.boarding import boardings
from astrolabio.games.spacefactions.rules.attacks.sobrevuelo import jumps
from astrolabio.games.spacefactions.rules.choices import attack_cost, attacks
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import BEST_ROLL, Cell

TOO_GOOD_TO_WAIT = 0.9
# Between equal attacks, the one that leaves more points for the next.
_PER_POINT = 0.02
# The share of a loss that a recapture makes good.
_REVENGE = 0.25
_FLANKS_WEIGHED = 8


def ideas(outlook: Outlook) -> Iterator[Idea]:
    scene = outlook.scene
    for ship in outlook.scene.movers:
        found = attacks(scene, ship, outlook.left, points.free_steps(scene, ship))
        longest = [move for move in found if isinstance(move, Flank)][-_FLANKS_WEIGHED:]
        others = [move for move in found if not isinstance(move, Flank)]
        for _, idea in _weighed(outlook, ship, [*others, *longest]):
            yield idea


def worth_of_fortune(outlook: Outlook) -> float:
    """The attacks that a high roll would allow, less the risk of a low roll when a ship must flee."""
    scene = outlook.scene
    options: list[tuple[int, Idea]] = []
    for ship in () if scene.truce else outlook.scene.movers:
        steps = BEST_ROLL + points.free_steps(scene, ship)
        options += _weighed(
            outlook,
            ship,
            [*jumps(scene, ship, steps - scene.fleet.jump_cost), *boardings(scene, ship, steps)],
        )
    hoped = sum(
        odds * max([0.0, *(idea.worth for cost, idea in options if scene.fleet.points < cost <= total)])
        for total, odds in ROLLS.items()
    )
    feared = 0.1 * sum(outlook.risk(ship, ship.cell) for ship in outlook.scene.movers)
    return 1.5 * hoped - feared - 0.02


def _weighed(outlook: Outlook, ship: Ship, moves: list[Attack]) -> Iterator[tuple[int, Idea]]:
    """Each attack with its cost."""
    if not moves:
        return
    scene = outlook.scene
    reached = scene.approach(ship, BEST_ROLL + points.free_steps(scene, ship))
    escaped = outlook.risk(ship, ship.cell) * (1 - _REVENGE)
    for move in moves:
        cost = attack_cost(scene, move, reached)
        match move:
            case Jump():
                worth, fallen = _jump(outlook, ship, move), BIT[move.over]
            case Flank():
                worth, fallen = _flank(outlook, ship, move), set_of(move.targets)
            case BoardSlot():
                worth, fallen = _boarding(outlook, ship, move), 0
        saved = outlook.exposed and outlook.exposed - outlook.home_exposure(scene.empty, fallen)
        yield cost, Idea(worth + escaped + saved - _PER_POINT * cost, move)


def _jump(outlook: Outlook, ship: Ship, move: Jump) -> float:
    each_ship = outlook.scene.catalog.count.ship
    prize = _prize(outlook, ship, move.over) + outlook.centre_gain(ship, move.to)
    mined = _odds(outlook, ship, move.over)[Defence.MINE]
    left_open = outlook.risk(ship, move.to, BIT[move.over]) * (1 - _REVENGE)
    return prize - mined * each_ship - (1 - mined) * left_open + 0.1


def _flank(outlook: Outlook, ship: Ship, move: Flank) -> float:
    going, worth, first = 1.0, 0.0, 0.0
    for order, cell in enumerate(move.targets):
        odds = _odds(outlook, ship, cell)
        plain = (1 - sum(odds.values())) * _prize(outlook, ship, cell)
        if order == 0:
            first = plain
        else:
            worth += going * plain
        if order == 1:
            # The first target falls only now, and not if this one is an Ancla.
            worth += first * (1 - odds[Defence.ANCHOR])
        going *= 1 - odds[Defence.MINE] - odds[Defence.ANCHOR]
    left_open = outlook.risk(ship, move.path[-1], set_of(move.targets)) * (1 - _REVENGE)
    return worth + outlook.centre_gain(ship, move.path[-1]) - left_open + 0.1


def _boarding(outlook: Outlook, ship: Ship, move: BoardSlot) -> float:
    scene = outlook.scene
    owner, hull = scene.state.mothership_at(move.slot)
    worth = outlook.worth_of_boarding(owner, hull, cards.card_of(scene.catalog, ship).boarders)
    return worth - 0.5 * outlook.stake(ship)


def _possible_cards(outlook: Outlook, cell: Cell) -> list[Card]:
    catalog = outlook.scene.catalog
    owner, target = outlook.scene.enemy(cell)
    if outlook.view.factions[owner].ships[target.number - 1].face_down:
        return [catalog.cards[card] for card in catalog.hand if card not in target.ruled_out]
    return [cards.card_of(catalog, target)]


def _prize(outlook: Outlook, attacker: Ship, cell: Cell) -> float:
    """What bringing down the ship on this cell should score."""
    catalog, possible = outlook.scene.catalog, _possible_cards(outlook, cell)
    real = sum(not card.decoy for card in possible) / len(possible)
    return real * (catalog.count.ship + cards.card_of(catalog, attacker).bounty)


def _odds(outlook: Outlook, attacker: Ship, cell: Cell) -> dict[Defence, float]:
    """The chance that the ship on this cell has each defence."""
    odds = dict.fromkeys(Defence, 0.0)
    if cards.card_of(outlook.scene.catalog, attacker).pierces or outlook.scene.enemy(cell)[1].shield_spent:
        return odds
    possible = _possible_cards(outlook, cell)
    for card in possible:
        if card.defence is not None:
            odds[card.defence] += 1 / len(possible)
    return odds
