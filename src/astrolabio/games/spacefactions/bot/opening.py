"""Deploying, launching and giving cards."""

from astrolabio.engine import Draw
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook
from astrolabio.games.spacefactions.content.grid import BIT, CENTRE, beside, distance, each
from astrolabio.games.spacefactions.content.types import Card, Defence
from astrolabio.games.spacefactions.moves import Deploy, GiveCard, Launch, Ready
from astrolabio.games.spacefactions.rules import cards, deployment, launching
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Status

# The worth of one more ship, by how many are in flight already.
_ANOTHER_SHIP = (1.0, 1.0, 0.35, 0.2, 0.1, 0.05)
_BERTHS_COMPARED = 3


def deploy(scene: Scene, luck: Draw) -> Deploy | Ready:
    """Of a few berths taken at random, the one that lies furthest back."""
    hulls = luck.sample(deployment.berths(scene.board, scene.faction), _BERTHS_COMPARED)
    if not hulls:
        return Ready()
    return Deploy(max(hulls, key=lambda hull: min(distance(cell, CENTRE) for cell in hull)))


def launch(outlook: Outlook, luck: Draw) -> Idea | None:
    """Opens the slot that is hardest to reach, and puts the ship forward but out of danger."""
    scene = outlook.scene
    ships = [ship for ship in scene.faction.ships if launching.launch_cells(scene, ship)]
    if not ships:
        return None
    ship = min(
        luck.shuffled(ships),
        key=lambda ship: (
            (beside(BIT[ship.cell]) & scene.empty).bit_count() if ship.status is Status.DOCKED else -1
        ),
    )
    cells = luck.shuffled(each(launching.launch_cells(scene, ship)))
    to = min(cells, key=lambda cell: (outlook.risk(ship, cell), distance(cell, CENTRE)))
    worth = _ANOTHER_SHIP[len(scene.faction.in_flight())] - outlook.risk(ship, to)
    for hull in scene.faction.motherships:
        if ship.cell in hull:
            slots = outlook.open_slots(hull)
            worth += outlook.exposure(hull, slots, scene.empty)
            worth -= outlook.exposure(hull, slots | BIT[ship.cell], scene.empty ^ BIT[to])
    return Idea(worth, Launch(ship.number, to))


def give_card(scene: Scene, luck: Draw) -> GiveCard:
    """At random, since a habit could be read; but the more a card does, the more often it comes out."""
    hand = cards.hand(scene.catalog, scene.faction)
    return GiveCard(luck.weighted(hand, [_appeal(scene.catalog.cards[card]) for card in hand]))


def _appeal(card: Card) -> int:
    """A defence that only meets flanks adds nothing, since jumps are far more common."""
    knacks = card.pierces + (card.defence is Defence.MINE) + card.decoy
    return 1 + card.extra_steps + 2 * (knacks + card.bounty + (card.boarders - 1) + (card.presence - 1))
