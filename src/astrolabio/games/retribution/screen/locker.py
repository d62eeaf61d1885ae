"""The inventory: what can be done with each item held, and what can be crafted."""

from dataclasses import dataclass

from astrolabio.games.retribution.moves import Craft, Discard, Dismantle, Use
from astrolabio.games.retribution.rules import crafting, items
from astrolabio.games.retribution.rules.roles import dismantler
from astrolabio.games.retribution.screen.controls import Control, Desk, Offer
from astrolabio.games.retribution.terms import Item, Role, Room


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


def held(desk: Desk) -> list[Held]:
    return [Held(item, _aimed_use(desk, item), _buttons(desk, item)) for item in desk.me.items]


def _aimed_use(desk: Desk, item: Item) -> Control | None:
    if item is Item.BOMB:
        return desk.action(
            "bomb", [desk.offer(desk.name("room", room), Use(item, room=room)) for room in Room]
        )
    if item is Item.MEDKIT or item in items.SCANNERS:
        seats = [desk.me.seat, *desk.others] if item is Item.MEDKIT else desk.others
        return desk.action("use", [desk.offer(desk.name("seat", seat), Use(item, seat)) for seat in seats])
    return None


def _buttons(desk: Desk, item: Item) -> list[Offer]:
    offers = []
    if item in (Item.SHIELD, Item.TOOL):
        offers.append(desk.offer(desk.say("screen.order.use.do"), Use(item)))
    if desk.me.role is Role.DISMANTLER:
        price = dismantler.CARD.next_price(desk.me)
        label = desk.say(
            f"screen.dismantle.{'paid' if price else 'free'}", pieces=dismantler.salvage(item), price=price
        )
        offers.append(desk.offer(label, Dismantle(item)))
    return [*offers, desk.offer(desk.say("screen.discard"), Discard(item))]


def recipes(desk: Desk) -> list[Recipe]:
    known = [item for item in Item if item is not Item.BOMB or desk.me.alien]
    found = [
        Recipe(item, crafting.price(desk.me, item), desk.offer(desk.name("item", item), Craft(item)))
        for item in known
    ]
    return sorted(found, key=lambda recipe: recipe.pieces)


def within_reach(desk: Desk) -> list[int]:
    return [seat for seat in desk.others if seat in desk.view.companions or seat not in desk.foes]
