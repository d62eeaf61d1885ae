"""The inventory: what can be done with each item held, and what can be crafted."""

from dataclasses import dataclass
from functools import partial

from astrolabio.games.retribution.moves import Craft, Discard, Dismantle, Use
from astrolabio.games.retribution.rules.goods import crafting, items
from astrolabio.games.retribution.rules.powers import dismantler
from astrolabio.games.retribution.screen.controls import Control, Controls, Offer
from astrolabio.games.retribution.terms import Item, Power, Room


@dataclass(frozen=True)
class Held:
    item: Item
    # A list to pick a target from, for the items that take one.
    use: Control | None
    buttons: list[Offer]


@dataclass(frozen=True)
class Recipe:
    item: Item
    pieces: int
    offer: Offer


def held(controls: Controls) -> list[Held]:
    return [Held(item, _aimed_use(controls, item), _buttons(controls, item)) for item in controls.me.items]


def _aimed_use(controls: Controls, item: Item) -> Control | None:
    if item is Item.BOMB:
        return controls.action("bomb", controls.rooms(Room, partial(Use, item, None)))
    if item is Item.MEDKIT or item in items.SCANNERS:
        seats = [controls.me.seat, *controls.others] if item is Item.MEDKIT else controls.others
        return controls.action("use", controls.seats(seats, partial(Use, item)))
    return None


def _buttons(controls: Controls, item: Item) -> list[Offer]:
    offers = []
    if item in (Item.SHIELD, Item.TOOL):
        offers.append(controls.offer(controls.say("screen.order.use.do"), Use(item)))
    if controls.me.power is Power.DISMANTLER:
        price = controls.me.next_cost
        label = controls.say(
            f"screen.dismantle.{'paid' if price else 'free'}",
            pieces=dismantler.salvage(controls.catalog, item),
            price=price,
        )
        offers.append(controls.offer(label, Dismantle(item)))
    return [*offers, controls.offer(controls.say("screen.discard"), Discard(item))]


def recipes(controls: Controls) -> list[Recipe]:
    known = [item for item in Item if item is not Item.BOMB or controls.me.alien]
    found = [
        Recipe(
            item,
            crafting.price(controls.catalog, controls.me, item),
            controls.offer(controls.name("item", item), Craft(item)),
        )
        for item in known
    ]
    return sorted(found, key=lambda recipe: recipe.pieces)


def within_reach(controls: Controls) -> list[int]:
    return [seat for seat in controls.others if seat in controls.view.companions or seat not in controls.foes]
