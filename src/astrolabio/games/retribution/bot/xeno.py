"""What only the Xeno Team and the Traitor do."""

from collections import Counter

from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import (
    Adopt,
    AnyMove,
    DamageHull,
    Hunt,
    Kill,
    ListRoles,
    SabotageEngine,
    Shoot,
)
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aliens import destroyer, genes, murder
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import Gene, Item, Power, Room


def _victim(mind: Mind) -> int | None:
    """The best one that nobody on the team is attacking yet, and that is not a likely ally."""
    team = mind.view.team
    taken = [order.target for order in team.gene_orders] if team else []
    if team and team.kill:
        taken.append(team.kill.target)
    free = [seat for seat in mind.strangers if seat not in taken]
    return mind.pillar(
        [seat for seat in free if mind.catalog.power_of(mind.roles.get(seat)) is not Power.TRAITOR] or free
    )


def use_gene(mind: Mind) -> AnyMove | None:
    me, board, team = mind.me, mind.board, mind.view.team
    if not me.genes or team is None or genes.order_of(team, me.seat):
        return None
    days_left = (board.distance - board.parsecs) / max(1, ship.PARSECS[board.engines])
    if Gene.DESTROYER in me.genes and board.hull <= destroyer.DAMAGE * (days_left + 1):
        return DamageHull()
    killing = team.kill is not None and team.kill.killer == me.seat
    armed = Gene.ASSASSIN in me.genes and Item.BLASTER in me.items and not killing
    if armed and (victim := _victim(mind)) is not None:
        return Shoot(victim)
    if Gene.TECHNOPHOBE in me.genes and board.engines and Room.ENGINES not in board.locked:
        return SabotageEngine()
    return DamageHull() if Gene.DESTROYER in me.genes else None


def kill(mind: Mind) -> AnyMove | None:
    me, team = mind.me, mind.view.team
    if not me.alien or team is None or team.kill:
        return None
    if me.vote < murder.price(team) or murder.is_shooting(team, me.seat):
        return None
    victim = _victim(mind)
    return None if victim is None else Kill(victim)


def hunt(mind: Mind) -> AnyMove | None:
    """Only with a role to go on: one seen, one claimed, or the many findings of a Radiólogo."""
    me = mind.me
    if not me.hunter or me.orders.hunt or me.vote < me.next_cost:
        return None
    seers = mind.in_play(Power.SIDE_RADIOLOGIST)
    roles = {seat: seers[0] for seat, count in mind.reports.items() if count >= 2 and seers} | mind.roles
    known = [seat for seat in mind.strangers if seat in roles]
    if mind.xeno:
        target = mind.pillar(known)
    else:
        target = mind.prime_suspect(known) if mind.has_a_case() else None
        target = target if target == mind.prime_suspect() else None
    return None if target is None else Hunt(target, roles[target])


def list_roles(mind: Mind) -> AnyMove | None:
    """Trying costs nothing, so what it does not know it guesses."""
    team = mind.view.team
    if not mind.me.alien or team is None or not team.list_unlocked or team.role_list:
        return None
    taken = Counter(mind.roles.values()) + Counter(comrade.role for comrade in mind.view.comrades)
    spare = sorted((Counter(mind.board.roles) - taken).elements(), key=mind.hunch)
    guesses = [
        Guess(seat, mind.roles.get(seat) or (spare.pop() if spare else mind.board.roles[0]))
        for seat in mind.strangers
    ]
    return ListRoles(tuple(guesses))


def adopt(mind: Mind) -> AnyMove | None:
    me = mind.me
    if me.power is not Power.TRAITOR or not me.hunter or mind.view.team is None:
        return None
    alone = not any(comrade.strain and comrade.seat in mind.board.living for comrade in mind.view.comrades)
    return Adopt(Gene.DESTROYER) if alone else None
