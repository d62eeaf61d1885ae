"""The role powers that are no part of the night's form, and the standing orders."""

from astrolabio.games.retribution.moves import (
    Adopt,
    Aim,
    Audit,
    Collect,
    Examine,
    NameHeir,
    NameSuccessor,
    OrderKind,
    Slip,
    Twist,
)
from astrolabio.games.retribution.narration import twist_ahead
from astrolabio.games.retribution.rules.roles import deck, soldier
from astrolabio.games.retribution.screen.controls import Control, Desk
from astrolabio.games.retribution.terms import Role, Room, Side


def power_controls(desk: Desk) -> list[Control]:
    board, me = desk.board, desk.me
    cost = desk.cost(deck.CARDS[me.role].next_price(me))
    found = []
    if corpses := deck.unexamined(board, me):
        offers = [desk.offer(desk.name("seat", corpse), Examine(corpse)) for corpse in corpses]
        found.append(desk.action("examine", offers, cost))
    if desk.view.remains:
        offers = [
            desk.offer(
                desk.say("screen.order.collect.loot", item=item, corpse=left.seat), Collect(left.seat, item)
            )
            for left in desk.view.remains
            for item in dict.fromkeys(left.items)
        ]
        found.append(desk.action("collect", offers, cost))
    if Adopt(board.genes[0]) in desk.page.choices:
        offers = [desk.offer(desk.name("ability", gene), Adopt(gene)) for gene in board.genes]
        found.append(desk.action("adopt", offers, desk.say("screen.order.adopt.hint")))
    if board.night:
        return found
    if me.role is Role.ACCOUNTANT:
        ask = desk.offer(desk.say("screen.order.audit.ask"), Audit(), me.orders.audit)
        found.append(desk.order("audit", [ask], OrderKind.AUDIT, cost, expected=False))
    if me.role is Role.SLIPPERY:
        offers = [desk.offer(desk.name("room", room), Slip(room)) for room in Room if room is not me.room]
        found.append(desk.action("slip", offers, cost))
    if me.role is Role.LUCKY and board.incident:
        rules = {side: twist_ahead(desk.page.voice, desk.content, board.incident.kind, side) for side in Side}
        offers = [
            desk.offer(desk.say("screen.order.twist.side", side=side, rule=rule), Twist(side))
            for side, rule in rules.items()
        ]
        found.append(desk.action("twist", offers, cost))
    return found


def standing_orders(desk: Desk) -> list[Control]:
    me, found = desk.me, []
    for gun in soldier.guns(me):
        offers = [
            desk.offer(desk.name("seat", seat), Aim(gun, seat), me.aims[gun] == seat) for seat in desk.foes
        ]
        found.append(desk.order(f"gun_{gun}", offers, Aim(gun, None)))
    if me.cards:
        offers = [desk.offer(desk.name("seat", s), NameSuccessor(s), me.successor == s) for s in desk.others]
        found.append(desk.order("successor", offers, OrderKind.SUCCESSOR))
    heirs = [comrade.seat for comrade in desk.view.comrades if comrade.strain and comrade.seat in desk.others]
    if me.alien and len(heirs) > 1:
        offers = [desk.offer(desk.name("seat", seat), NameHeir(seat), me.heir == seat) for seat in heirs]
        found.append(desk.order("heir", offers, OrderKind.HEIR, expected=False))
    return found
