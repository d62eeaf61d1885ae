"""The role powers that are no part of the night's form, and the standing orders."""

from functools import partial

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
from astrolabio.games.retribution.rules.powers import shared, soldier
from astrolabio.games.retribution.screen.controls import Control, Controls
from astrolabio.games.retribution.terms import Power, Room, Side
from astrolabio.games.retribution.text import terms


def power_controls(controls: Controls) -> list[Control]:
    board, me = controls.board, controls.me
    cost = controls.cost(me.next_cost)
    found = []
    if corpses := shared.unexamined(board, me):
        found.append(controls.action("examine", controls.seats(corpses, Examine), cost, expected=True))
    if controls.view.remains:
        offers = [
            controls.offer(
                controls.say("screen.order.collect.loot", item=item, corpse=left.seat),
                Collect(left.seat, item),
            )
            for left in controls.view.remains
            for item in dict.fromkeys(left.items)
        ]
        found.append(controls.action("collect", offers, cost, expected=True))
    if Adopt(board.genes[0]) in controls.page.choices:
        offers = [
            controls.offer(controls.name("ability", gene), Adopt(gene)) for gene in dict.fromkeys(board.genes)
        ]
        found.append(controls.action("adopt", offers, controls.say("screen.order.adopt.hint")))
    if board.night:
        return found
    if me.power is Power.ACCOUNTANT:
        ask = controls.offer(controls.say("screen.order.audit.ask"), Audit(), me.orders.audit)
        found.append(controls.order("audit", [ask], OrderKind.AUDIT, cost))
    if me.power is Power.SLIPPERY:
        offers = controls.rooms([room for room in Room if room is not me.room], Slip)
        note = f"{controls.say('screen.order.slip.hint')} {cost}"
        found.append(controls.action("slip", offers, note, until=controls.until("midday")))
    if me.power is Power.LUCKY and board.incident:
        rules = {
            side: terms.twist(controls.page.voice, controls.catalog.incidents[board.incident.kind], side)
            for side in Side
        }
        offers = [
            controls.offer(controls.say("screen.order.twist.side", side=side, rule=rule), Twist(side))
            for side, rule in rules.items()
        ]
        note = f"{controls.say('screen.order.twist.hint')} {cost}"
        found.append(controls.action("twist", offers, note, until=controls.until("last_hour")))
    return found


def standing_orders(controls: Controls) -> list[Control]:
    me, found = controls.me, []
    for gun in soldier.guns(me):
        offers = controls.seats(controls.foes, partial(Aim, gun), me.aims[gun])
        found.append(controls.order(f"gun_{gun}", offers, Aim(gun, None)))
    if me.cards:
        offers = controls.seats(controls.others, NameSuccessor, me.successor)
        found.append(controls.order("successor", offers, OrderKind.SUCCESSOR))
    heirs = [one.seat for one in controls.view.comrades if one.strain and one.seat in controls.others]
    if me.alien and len(heirs) > 1:
        offers = controls.seats(heirs, NameHeir, me.heir)
        found.append(controls.order("heir", offers, OrderKind.HEIR, expected=False))
    return found
