"""Tonight's form."""

from astrolabio.games.retribution.moves import DamageHull, Go, Kill, OrderKind, SabotageEngine, Shoot, Target
from astrolabio.games.retribution.rules.aliens import genes, murder
from astrolabio.games.retribution.rules.roles import deck
from astrolabio.games.retribution.screen.controls import Control, Desk, Offer
from astrolabio.games.retribution.state import GeneOrder, Team
from astrolabio.games.retribution.terms import Gene, Room


def controls(desk: Desk) -> list[Control]:
    me, team = desk.me, desk.view.team
    rooms = [desk.offer(desk.name("room", room), Go(room), me.orders.room is room) for room in Room]
    about = desk.name("room_use", me.orders.room) if me.orders.room else desk.say("screen.order.room.hint")
    found = [desk.order("room", rooms, OrderKind.ROOM, about)]
    if deck.picks_a_target(desk.board, me):
        targets = [desk.offer(desk.name("seat", s), Target(s), me.orders.target == s) for s in desk.others]
        price = deck.CARDS[me.role].next_price(me)
        found.append(desk.order(me.role, targets, OrderKind.TARGET, desk.cost(price)))
    if team and me.alien:
        found.append(_kill(desk, team))
    if team and me.genes:
        found.append(desk.order("gene", _abilities(desk, genes.order_of(team, me.seat)), OrderKind.GENE))
    return found


def _kill(desk: Desk, team: Team) -> Control:
    """Picking a victim makes me the killer, in place of any comrade."""
    mine = team.kill if team.kill and team.kill.killer == desk.me.seat else None
    offers = [
        desk.offer(desk.name("seat", seat), Kill(seat), mine is not None and mine.target == seat)
        for seat in desk.foes
    ]
    if team.kill and not mine:
        label = desk.say("screen.order.kill.by_comrade", killer=team.kill.killer, target=team.kill.target)
        offers.insert(0, Offer(label, Kill(team.kill.target), chosen=True))
    note = desk.say("screen.order.kill.hint", cost=desk.cost(murder.price(team)))
    return desk.order("kill", offers, OrderKind.KILL, note)


def _abilities(desk: Desk, given: GeneOrder | None) -> list[Offer]:
    me, offers = desk.me, []
    if Gene.DESTROYER in me.genes:
        chosen = given == GeneOrder(me.seat, Gene.DESTROYER)
        offers.append(desk.offer(desk.say("screen.order.gene.damage"), DamageHull(), chosen))
    for forced in (False, True) if Gene.TECHNOPHOBE in me.genes else ():
        label = desk.say(f"screen.order.gene.{'forced' if forced else 'sabotage'}")
        chosen = given == GeneOrder(me.seat, Gene.TECHNOPHOBE, forced=forced)
        offers.append(desk.offer(label, SabotageEngine(forced), chosen))
    for seat in desk.foes if Gene.ASSASSIN in me.genes else ():
        chosen = given == GeneOrder(me.seat, Gene.ASSASSIN, seat)
        offers.append(desk.offer(desk.say("screen.order.gene.shoot", target=seat), Shoot(seat), chosen))
    return offers
