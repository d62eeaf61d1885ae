"""Tonight's form."""

from astrolabio.games.retribution.moves import DamageHull, Go, Kill, OrderKind, SabotageEngine, Shoot, Target
from astrolabio.games.retribution.rules.aliens import genes, murder
from astrolabio.games.retribution.rules.powers import shared
from astrolabio.games.retribution.screen.controls import Control, Controls, Offer
from astrolabio.games.retribution.state import GeneOrder, Team
from astrolabio.games.retribution.terms import Gene, Room


def night_controls(controls: Controls) -> list[Control]:
    me, team = controls.me, controls.view.team
    rooms = controls.rooms(Room, Go, me.orders.room)
    about = (
        controls.name("room_use", me.orders.room)
        if me.orders.room
        else controls.say("screen.order.room.hint")
    )
    found = [controls.order("room", rooms, OrderKind.ROOM, about)]
    if me.power and shared.picks_a_target(controls.board, me):
        targets = controls.seats(controls.others, Target, me.orders.target)
        found.append(controls.order(me.power, targets, OrderKind.TARGET, controls.cost(me.next_cost)))
    if team and me.alien:
        found.append(_kill(controls, team))
    if team and me.genes:
        found.append(
            controls.order("gene", _abilities(controls, genes.order_of(team, me.seat)), OrderKind.GENE)
        )
    return found


def _kill(controls: Controls, team: Team) -> Control:
    """Picking a victim makes me the killer, in place of any comrade."""
    mine = team.kill if team.kill and team.kill.killer == controls.me.seat else None
    offers = controls.seats(controls.foes, Kill, mine.target if mine else None)
    if team.kill and not mine:
        label = controls.say("screen.order.kill.by_comrade", killer=team.kill.killer, target=team.kill.target)
        offers.insert(0, Offer(label, Kill(team.kill.target), chosen=True))
    note = controls.say("screen.order.kill.hint", cost=controls.cost(murder.price(team)))
    return controls.order("kill", offers, OrderKind.KILL, note)


def _abilities(controls: Controls, given: GeneOrder | None) -> list[Offer]:
    me, offers = controls.me, []
    if Gene.DESTROYER in me.genes:
        chosen = given == GeneOrder(me.seat, Gene.DESTROYER)
        offers.append(controls.offer(controls.say("screen.order.gene.damage"), DamageHull(), chosen))
    for forced in (False, True) if Gene.TECHNOPHOBE in me.genes else ():
        label = controls.say(f"screen.order.gene.{'forced' if forced else 'sabotage'}")
        chosen = given == GeneOrder(me.seat, Gene.TECHNOPHOBE, forced=forced)
        offers.append(controls.offer(label, SabotageEngine(forced), chosen))
    for seat in controls.foes if Gene.ASSASSIN in me.genes else ():
        chosen = given == GeneOrder(me.seat, Gene.ASSASSIN, seat)
        offers.append(
            controls.offer(controls.say("screen.order.gene.shoot", target=seat), Shoot(seat), chosen)
        )
    return offers
