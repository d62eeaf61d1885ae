"""What a bot does with pieces, items, corpses and standing orders."""

from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import (
    Aim,
    AnyMove,
    Collect,
    Craft,
    Dismantle,
    Examine,
    GivePieces,
    Use,
)
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.checks import passes
from astrolabio.games.retribution.rules.goods import crafting, items
from astrolabio.games.retribution.rules.goods.inventory import has_room
from astrolabio.games.retribution.rules.powers import shared, soldier
from astrolabio.games.retribution.terms import HALF_VOTE, Cause, Gene, Item, Power, Room


def search_corpses(mind: Mind) -> AnyMove | None:
    me, board = mind.me, mind.board
    if mind.view.remains and has_room(me) and mind.can_use(Power.COLLECTOR):
        loot = [Collect(remains.seat, item) for remains in mind.view.remains for item in remains.items]
        best = max(loot, key=lambda move: mind.catalog.prices[move.item])
        return (
            best
            if mind.power_is_free or mind.catalog.prices[best.item] >= mind.catalog.prices[Item.MEDKIT]
            else None
        )
    for corpse in shared.unexamined(board, me):
        # The murdered were no Aliens, but their roles help to fill in the list.
        murdered = any(death.seat == corpse and death.cause is Cause.MURDER for death in board.deaths)
        if mind.xeno:
            worth_it = mind.power_is_free and me.power is Power.ROLE_UNDERTAKER
        else:
            worth_it = not murdered and (mind.power_is_free or me.power is Power.SIDE_UNDERTAKER)
        if worth_it and me.can_use_power:
            return Examine(corpse)
    return None


def unscanned(mind: Mind, scanner: Item) -> int | None:
    """The most suspect of those about whom a scan would tell something new."""
    if scanner is Item.SIDE_SCANNER:
        known = {found.subject for found in mind.me.findings if found.alien is not None}
    else:
        known = {found.subject for found in mind.me.findings if found.role}
    fresh = [seat for seat in mind.strangers if seat not in known]
    if mind.xeno and scanner is Item.ROLE_SCANNER:
        return mind.pillar(fresh)
    # Whoever is about to be lynched anyway is not worth a scan.
    return mind.prime_suspect([seat for seat in fresh if mind.suspicion[seat] < STRONG] or fresh)


def use_items(mind: Mind) -> AnyMove | None:
    me = mind.me
    for item in me.items:
        if move := _use(mind, item):
            return move
        spare = item in (Item.SHIELD, Item.MEDKIT) or (item is Item.TOOL and mind.xeno)
        if spare and mind.can_use(Power.DISMANTLER) and mind.power_is_free:
            return Dismantle(item)
    return None


def _use(mind: Mind, item: Item) -> Use | None:
    me, board = mind.me, mind.board
    if item in items.SCANNERS:
        target = unscanned(mind, item)
        return None if target is None else Use(item, target)
    if item is Item.MEDKIT:
        if me.vote <= me.full_vote - HALF_VOTE:
            return Use(item, me.seat)
        seer = None if mind.xeno or not board.night else mind.pillar()
        return Use(item, seer) if seer is not None and mind.reports[seer] >= 3 else None
    if item is Item.SHIELD:
        exposed = not mind.xeno and (mind.reports[me.seat] or board.day >= 2)
        return Use(item) if board.night and exposed and me.shielded_until < board.turn else None
    if item is Item.TOOL and not mind.xeno and passes(items.check, board, me, item):
        return Use(item)
    if item is Item.BOMB and mind.xeno and board.night:
        return Use(item, room=max(Room, key=mind.hunch))
    return None


def _wish(mind: Mind) -> Item:
    """What it is saving its pieces for."""
    me, board = mind.me, mind.board
    if not mind.xeno:
        if me.room is Room.ENGINES and not board.night and board.engines < ship.ENGINES:
            return Item.TOOL
        spent_seer = me.power is Power.SIDE_RADIOLOGIST and me.vote < HALF_VOTE
        return Item.MEDKIT if spent_seer else Item.SIDE_SCANNER
    if me.alien and me.pieces >= mind.catalog.prices[Item.BOMB] - 6:
        return Item.BOMB
    if Gene.ASSASSIN in me.genes and Item.BLASTER not in me.items:
        return Item.BLASTER
    if me.vote < HALF_VOTE:
        return Item.MEDKIT
    if not me.alien:
        return Item.ROLE_SCANNER
    return Item.BOMB if Item.BLASTER in me.items else Item.BLASTER


def craft(mind: Mind) -> AnyMove | None:
    item = _wish(mind)
    return Craft(item) if passes(crafting.check, mind.catalog, mind.board, mind.me, item) else None


def pool_pieces(mind: Mind) -> AnyMove | None:
    """A few pieces each make nothing. They only ever go one way along a day's order, so never in circles."""
    me, board = mind.me, mind.board
    if (
        not me.pieces
        or me.orders.bids
        or me.orders.pledge
        or me.pieces >= crafting.price(mind.catalog, me, _wish(mind))
    ):
        return None
    if mind.xeno:
        shooters = [comrade.seat for comrade in mind.view.comrades if Gene.ASSASSIN in comrade.genes]
        wanted = me.alien and me.vote >= HALF_VOTE and shooters and shooters[0] != me.seat
        return GivePieces(shooters[0], me.pieces) if wanted else None

    def place(seat: int) -> int:
        return (seat + 7 * board.day) % board.seats

    ahead = [
        seat for seat in mind.view.companions if place(seat) < place(me.seat) and mind.suspicion[seat] < 1
    ]
    if not ahead or me.power in (Power.SIDE_RADIOLOGIST, Power.MECHANIC):
        return None
    return GivePieces(min(ahead, key=lambda seat: (mind.suspicion[seat] > -2, place(seat))), me.pieces)


def leave_standing_orders(mind: Mind) -> AnyMove | None:
    """The crew fires only at somebody with a case against them."""
    me = mind.me
    for gun in soldier.guns(me):
        free = [seat for seat in mind.strangers if seat not in me.aims[:gun]]
        if mind.xeno:
            target = mind.pillar(free) if me.aims[gun] not in free else me.aims[gun]
        else:
            target = mind.prime_suspect(seat for seat in free if mind.suspicion[seat] >= STRONG)
        if target != me.aims[gun]:
            return Aim(gun, target)
    return None
