"""Crafting, using, giving and taking things."""

from astrolabio.games.retribution import moves
from astrolabio.games.retribution.rules.goods.items import SCANNERS
from astrolabio.games.retribution.terms import Item, Power
from astrolabio.games.retribution.text.orders.speaker import Deed, GiveAllPieces
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words


def craft(words: Words) -> list[Deed]:
    if words.say("pieces"):
        words.amounts()
    words.say("use")
    items = words.take(Kind.ITEM)
    for aspect, item in (("of_role", Item.ROLE_SCANNER), ("of_side", Item.SIDE_SCANNER)):
        items = [item] if item in items and words.say(aspect) else items
    # "Fabrico 1 botiquín" is plain, and "fabrico 2" is not.
    words.use(*(token for token in words.tokens if token.values(Kind.NUMBER) == [1]))
    return [moves.Craft(item) for item in items]


def use(words: Words) -> list[Deed]:
    return [deed for item in words.items() for deed in uses(words, item)]


def uses(words: Words, item: Item) -> list[Deed]:
    """The ways of using that item that fit the clause."""
    seats = [seat for token in words.tokens for seat in token.values(Kind.SEAT)]
    if item in SCANNERS:
        words.say("look", "scan", "of_role", "of_side")
        return [moves.Use(item, seat) for seat in words.seats()]
    if item is Item.MEDKIT:
        words.say("heal")
        if not seats and not words.say("me"):
            words.unsure()
        return [moves.Use(item, seat) for seat in words.take(Kind.SEAT) or [words.me.seat]]
    if item is Item.BOMB:
        words.say("plant")
        return [moves.Use(item, room=room) for room in words.take(Kind.ROOM)]
    if item is Item.TOOL:
        words.say("repair", "engine")
    if item is Item.SHIELD:
        words.say("protect")
        if set(seats) - {words.me.seat}:
            # The item shields only its user, so this may be the role of the same name.
            words.unsure()
            guards = words.seats() if words.me.power is Power.PROTECTOR else []
            return [*map(moves.Target, guards), moves.Use(item)]
    return [] if item is Item.BLASTER and seats else [moves.Use(item)]


def heal(words: Words) -> list[Deed]:
    named = words.take(Kind.ITEM)
    return uses(words, Item.MEDKIT) if named in ([], [Item.MEDKIT]) and _has_a_patient(words) else []


def _has_a_patient(words: Words) -> bool:
    return words.clause.holds(Kind.SEAT) or words.clause.has("me")


def repair(words: Words) -> list[Deed]:
    named = words.take(Kind.ITEM)
    return uses(words, Item.TOOL) if named == [Item.TOOL] or (not named and words.say("engine")) else []


def plant(words: Words) -> list[Deed]:
    return uses(words, Item.BOMB) if words.items() == [Item.BOMB] else []


def give(words: Words) -> list[Deed]:
    seats = words.seats()
    if any(token.values(Kind.SEAT) and words.follows(token, "from") for token in words.tokens):
        words.unsure()
    if words.say("card"):
        return [] if words.clause.on_death else [moves.GiveCard(seat) for seat in seats]
    if words.clause.holds(Kind.ITEM) or not (words.clause.has("pieces") or words.clause.holds(Kind.NUMBER)):
        return [moves.GiveItem(seat, item) for item in words.items() for seat in seats]
    if amounts := words.amounts():
        words.say("all")
        return [moves.GivePieces(seat, pieces) for pieces in amounts for seat in seats]
    if not words.say("all") and not any(token.text.lower() in ("mis", "my") for token in words.tokens):
        words.unsure()
    return [GiveAllPieces(seat) for seat in seats]


def discard(words: Words) -> list[Deed]:
    return [moves.Discard(item) for item in words.items()]


def dismantle(words: Words) -> list[Deed]:
    words.say("use", "power")
    return [moves.Dismantle(item) for item in words.items()]


def collect(words: Words) -> list[Deed]:
    if words.me.power is not Power.COLLECTOR and not words.clause.has("corpse"):
        return []
    words.say("use", "power", "corpse")
    corpses, items = words.take(Kind.SEAT), words.take(Kind.ITEM)
    if not (corpses or items or words.say("goods")):
        return []
    words.say("goods")
    there: list[Deed] = [
        moves.Collect(remains.seat, item)
        for remains in words.speaker.view.remains
        for item in dict.fromkeys(remains.items)
        if (remains.seat in corpses or not corpses) and (item in items or not items)
    ]
    return there or [moves.Collect(corpse, item) for corpse in corpses for item in items]
