"""A bot's part in the day's incident, on the Bridge and on a mission."""

from collections.abc import Sequence
from functools import partial

from astrolabio.games.retribution.bot import worth
from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.content.cards import IncidentCard
from astrolabio.games.retribution.content.trials import ByHand, Sweep, Veto
from astrolabio.games.retribution.moves import (
    AnyMove,
    Audit,
    Bid,
    OrderKind,
    Pledge,
    Search,
    Slip,
    TakeStance,
    Twist,
    VoteCourse,
    VoteDoor,
    Withdraw,
)
from astrolabio.games.retribution.rules import missions
from astrolabio.games.retribution.rules.aboard import bridge
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.checks import passes
from astrolabio.games.retribution.rules.goods.inventory import has_room
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers import lucky, slippery
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import (
    SABOTAGE,
    Door,
    Gene,
    Item,
    Power,
    Room,
    Stance,
    TrialKind,
)


def face_the_incident(mind: Mind) -> AnyMove | None:
    """A bot passes where the máster resolves by hand."""
    me, board = mind.me, mind.board
    if board.mission and is_away(board, me):
        is_rolled = not mind.catalog.missions[board.mission].by_hand
        return TakeStance(SABOTAGE) if mind.xeno and is_rolled and me.orders.stance is None else None
    incident = stances.facing(board, me)
    if incident is None or incident.trial is TrialKind.BY_HAND:
        return None
    card = mind.catalog.incidents[incident.kind]
    spend = _bid if incident.lots else _chip_in
    return _choose_in_secret(mind, card) or _declare(mind, incident, card) or spend(mind, incident)


def _best(mind: Mind, card: IncidentCard, on_offer: Sequence[Stance], for_the_crew: bool) -> Stance:
    choices = [choice for choice in card.choices if choice.id in on_offer]
    return (max if for_the_crew else min)(choices, key=partial(worth.of_choice, mind, card)).id


def _choose_in_secret(mind: Mind, card: IncidentCard) -> AnyMove | None:
    on_offer = stances.secret_stances(mind.board, mind.me)
    if not on_offer or mind.me.orders.stance:
        return None
    best = _best(mind, card, on_offer, not mind.xeno)
    return None if best == on_offer[0] else TakeStance(best)


def _declare(mind: Mind, incident: Incident, card: IncidentCard) -> AnyMove | None:
    """In the open, an Alien does what the crew would."""
    if incident.resting:
        return _rest(mind, incident)
    if not incident.open_stances or incident.declared[mind.me.seat]:
        return None
    if card.put_to_vote:
        return _vote_on_it(mind, incident, card)
    return TakeStance(_best(mind, card, incident.open_stances, for_the_crew=True))


def _rest(mind: Mind, incident: Incident) -> AnyMove | None:
    me, board = mind.me, mind.board
    if board.rests(me.seat):
        rising = (TakeStance(stance) for stance in incident.open_stances if stance not in incident.resting)
        return next(rising, Withdraw(OrderKind.DECLARATION)) if mind.has_a_case() else None
    if incident.declared[me.seat] or board.votes[me.seat] is not None or mind.has_a_case():
        return None
    drowsy = me.vote < me.full_vote or (not mind.xeno and mind.hunch("sleep") < 0.4)
    return TakeStance(incident.resting[0]) if drowsy else None


def _vote_on_it(mind: Mind, incident: Incident, card: IncidentCard) -> AnyMove | None:
    """It speaks up only while the vote is going the other way."""
    board, trial = mind.board, card.trial
    if isinstance(trial, Veto):
        limit = incident.figure(trial.limit, trial.limit_for_crew, trial.limit_for_xeno)
        caught = sum(mind.suspicion[death.seat] >= STRONG for death in board.deaths)
        at_large = max(1, len(board.genes) + len(mind.in_play(Power.TRAITOR)) - caught)
        wanted = (
            sum(friend in board.living for friend in mind.friends) >= limit if mind.xeno else at_large < limit
        )
    else:
        wanted = (worth.of_effects(mind, card.success + card.failure) >= 0) != mind.xeno
    ballots = {choice.id: choice.points for choice in card.choices if not choice.secret}
    if wanted == (sum(ballots[stance] for stance in incident.declared if stance) > 0):
        return None
    stance = (max if wanted else min)(ballots, key=ballots.__getitem__)
    return TakeStance(stance) if wanted or ballots[stance] <= 0 else None


def _bid(mind: Mind, incident: Incident) -> AnyMove | None:
    me = mind.me
    if me.orders.bids or not me.pieces or not has_room(me):
        return None
    wanted = (Item.BLASTER, Item.MEDKIT) if mind.xeno else (Item.SIDE_SCANNER,)
    best = max(incident.lots, key=lambda item: (item in wanted) / 2 + mind.hunch(item))
    offer = min(me.pieces, mind.catalog.prices[best] - 1 if best in wanted else 2)
    return Bid(tuple(offer * (lot == incident.lots.index(best)) for lot in range(len(incident.lots))))


def _chip_in(mind: Mind, incident: Incident) -> AnyMove | None:
    me, board = mind.me, mind.board
    trial = mind.catalog.incidents[incident.kind].trial
    if isinstance(trial, Sweep) and not mind.xeno and me.orders.search is None:
        # Going by the list of the living, the crew falls into search parties without a word.
        rooms = [room for room in Room if room not in incident.rooms]
        party = board.living.index(me.seat) // trial.searchers
        return Search(rooms[(party + board.day) % len(rooms)])
    if me.orders.pledge is not None or not me.pieces or not incident.takes_pieces:
        return None
    willing = not mind.xeno
    if incident.trial is TrialKind.OUTBREAK:
        willing = me.seat in incident.patients or (willing and mind.hunch("cure") < 0.3)
    return Pledge(min(me.pieces, 2)) if willing else None


def use_day_power(mind: Mind) -> AnyMove | None:
    me, board, incident = mind.me, mind.board, mind.board.incident
    if mind.can_use(Power.ACCOUNTANT):
        return (
            Audit()
            if board.day > 1 and mind.power_is_free and not me.orders.audit and not mind.xeno
            else None
        )
    card = mind.catalog.incidents[incident.kind] if incident else None
    if me.power is Power.LUCKY and card and passes(lucky.check, board, me):
        mild = not card.failure or isinstance(card.trial, ByHand)
        return None if mild else Twist(me.side)
    if me.power is Power.SLIPPERY and not mind.xeno and passes(slippery.check, board, me):
        posts = [card.post, *(choice.room for choice in card.choices)] if card else []
        room = next(filter(None, posts), Room.ENGINES if Item.TOOL in me.items else None)
        return Slip(room) if room and room is not me.room and room not in board.locked else None
    return None


def steer(mind: Mind) -> AnyMove | None:
    me, board = mind.me, mind.board
    if me.room is not Room.BRIDGE:
        return None
    if me.orders.door is None:
        return VoteDoor(_door(mind))
    if me.orders.course is not None:
        return None
    return VoteCourse((min if mind.xeno else max)(board.offers, key=partial(worth.of_destination, mind)))


def _door(mind: Mind) -> Door:
    """An open engine room lets the crew repair by day, and the Tecnófobo break by night."""
    board = mind.board
    engines_shut, weapons_shut = Room.ENGINES in board.locked, Room.WEAPONS in board.locked
    if mind.xeno:
        idle_saboteur = any(comrade.genes == (Gene.TECHNOPHOBE,) for comrade in mind.view.comrades)
        want_engines_shut, want_weapons_shut = not idle_saboteur, True
    else:
        want_engines_shut, want_weapons_shut = board.engines >= 3, False
    if weapons_shut != want_weapons_shut:
        return Door.WEAPONS
    can_switch = Door.ENGINES in bridge.doors(board, mind.content)
    return Door.ENGINES if can_switch and engines_shut != want_engines_shut else Door.NEITHER


def go_on_the_mission(mind: Mind) -> AnyMove | None:
    me, board = mind.me, mind.board
    if me.orders.plan or not board.mission or not is_away(board, me):
        return None
    card, lynched = mind.catalog.missions[board.mission], [verdict.lynched for verdict in board.verdicts]
    worths = {plan.id: worth.of_plan(mind, card, plan) for plan in card.plans}
    plans = [] if card.by_hand else missions.plans(mind.catalog, board)
    return max(
        plans,
        key=lambda plan: (worths[plan.plan], plan.corpse is not None and plan.corpse in lynched),
        default=None,
    )
