"""What a seat must not learn, each with a way to change it for the secrecy tests."""

from functools import partial

from astrolabio.engine import Draw, Secret
from astrolabio.games.spacefactions import events
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.rules import deployment, drafts
from astrolabio.games.spacefactions.secrecy.redeal import deal
from astrolabio.games.spacefactions.state import State


def _another_deployment(catalog: Catalog, state: State, seat: int, luck: Draw) -> bool:
    if state.round:
        return False
    faction = luck.pick([faction for other, faction in enumerate(state.factions) if other != seat])
    while faction.motherships:
        deployment.withdraw(faction)
    deployment.deploy_at_random(catalog.board, faction, luck)
    return True


def _other_cards(catalog: Catalog, state: State, seat: int, luck: Draw) -> bool:
    for other, faction in enumerate(state.factions):
        # Cards in the middle of a turn may have paid for steps that are already taken.
        if other != seat and not (other == state.turn.seat and state.turn.acted):
            hidden = [ship for ship in faction.ships if ship.card and not ship.revealed]
            deal(catalog, faction, hidden, luck)
    return True


def _one_draft_fewer(catalog: Catalog, state: State, seat: int, luck: Draw) -> bool:
    if seat == state.turn.seat or not state.turn.drafts:
        return False
    drafts.take_back(catalog, state)
    return True


def secrets_of(catalog: Catalog) -> tuple[Secret[State], ...]:
    shows_cards = (events.CardActed, events.ShipLost, events.Counted)
    return (
        Secret("deployment", partial(_another_deployment, catalog), (events.Deployed,)),
        Secret("cards", partial(_other_cards, catalog), shows_cards),
        Secret("drafts", partial(_one_draft_fewer, catalog), (events.Launched, events.Flew, events.Slid)),
    )
