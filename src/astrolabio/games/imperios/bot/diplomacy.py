"""The bot's offers, and its answers to those of others."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.moves import Accept, AnyMove, Decline, OfferAlliance, OfferTrade, SetUpkeep
from astrolabio.games.imperios.rules import ending
from astrolabio.games.imperios.rules.attributes import BONUS_OF, alliance_bonus
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, same_faction
from astrolabio.games.imperios.terms import Goods, Offer, Pact

# Turns between two offers to one empire outside its faction.
_PATIENCE = 4
_ADVANCE_PRICE = 5


def answer(outlook: Outlook) -> Accept | Decline | None:
    for offer in outlook.state.offers:
        if offer.receiver == outlook.seat:
            possible = offers.why_not_accept(outlook.state, outlook.content, offer) is None
            wanted = _wants_ally(outlook, offer.sender) if offer.pact else _good_trade(outlook, offer)
            return (Accept if possible and wanted else Decline)(offer.sender, offer.number)
    return None


def propose(outlook: Outlook, luck: Draw) -> AnyMove | None:
    """It makes each empire one offer a turn at most, so that bots never haggle for ever."""
    state, empire, seat = outlook.state, outlook.empire, outlook.seat
    for other in empire.contacts:
        mate, alliance = same_faction(state, seat, other), alliance_between(state, seat, other)
        if alliance and not mate and other not in empire.stops_paying and _must_turn_on(outlook, other):
            return SetUpkeep(other, pays=False)
        last = empire.offers_made.get(other, (-_PATIENCE,))[-1]
        if state.empires[other].out or last == state.turn or not outlook.ahead:
            continue
        rested = state.turn - last >= _PATIENCE
        news = tuple(advance.id for advance in empire.advances if advance.turn == state.turn - 1)
        if (
            alliance is None
            and rested
            and state.turn > 1
            and _wants_ally(outlook, other)
            and (mate or luck.chance(40))
        ):
            return OfferAlliance(other, _best_pact(outlook))
        if news and mate:
            return OfferTrade(other, Goods(advances=news))
        if news and alliance and rested:
            return OfferTrade(other, Goods(advances=news[:1]), Goods(money=_ADVANCE_PRICE))
    return None


def _best_pact(outlook: Outlook) -> Pact:
    def worth(pact: Pact) -> float:
        held = alliance_bonus(outlook.state, outlook.seat, BONUS_OF[pact])
        return outlook.field(BONUS_OF[pact]) * (outlook.state.alliances_stack or not held)

    return max(Pact, key=worth)


def _score(outlook: Outlook, seat: int) -> int:
    history = outlook.state.empires[seat].importance
    return history[-1] if history else 0


def _wants_ally(outlook: Outlook, other: int) -> bool:
    state, seat = outlook.state, outlook.seat
    allies = sum(seat in alliance.between for alliance in state.alliances)
    if outlook.income <= allies + 1 or not outlook.ahead:
        return False
    if same_faction(state, seat, other):
        return True
    # It always leaves itself somebody to fight.
    enemies = [rival for rival in state.living() if rival != other and outlook.is_enemy(rival)]
    attacked = any(raid.attacker == other for raid in outlook.empire.raids)
    outsiders = sum(seat in a.between and not same_faction(state, *a.between) for a in state.alliances)
    prey = 3 * _score(outlook, other) < 2 * _score(outlook, seat)
    return (
        bool(enemies)
        and outsiders < 1 + len(state.empires) // 7
        and not (attacked or prey or _must_turn_on(outlook, other))
    )


def _must_turn_on(outlook: Outlook, other: int) -> bool:
    """Whether an ally stands in the way of winning: it is the only rival left, or leads near the end."""
    state = outlook.state
    leads = _score(outlook, other) == max(_score(outlook, seat) for seat in state.living())
    return len(ending.sides(state)) <= 2 or (leads and state.turn > 5 and 2 <= outlook.ahead <= 5)


def _good_trade(outlook: Outlook, offer: Offer) -> bool:
    if offer.asks.population:
        return False
    planets, empire = outlook.state.planets, outlook.empire
    mate = same_faction(outlook.state, outlook.seat, offer.sender)
    held = {advance.id for advance in empire.advances}
    coin = max(0.3, outlook.coin)
    gain = coin * offer.gives.money + 0.5 * offer.gives.population
    gain += sum(
        outlook.holding(planets[index]) if planets[index].size else 4 for index in offer.gives.planets
    )
    loss = coin * offer.asks.money + sum(2 + 1.5 * outlook.holding(planets[i]) for i in offer.asks.planets)
    for advance in offer.advances:
        worth = sum(map(outlook.field, advance.fields))
        if advance.id in offer.gives.advances and advance.id not in held:
            gain += worth
        if advance.id in offer.asks.advances and not mate:
            # It keeps the advance, and arms a rival.
            loss += 1 + 0.5 * worth
    if set(offer.asks.planets) >= set(outlook.own) and offer.asks.planets:
        return False
    generosity = coin * empire.money / 4 if mate else 0
    return gain + generosity >= loss
