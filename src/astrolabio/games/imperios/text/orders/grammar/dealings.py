"""The grammar of trades and alliances."""

from collections.abc import Callable

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.terms import Goods, Pact
from astrolabio.games.imperios.text.orders.grammar.clause import Clause, missing
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.statements import Answer, Intent, Reply

_THINGS = (Word.NAME, Word.CELL, Word.UNKNOWN)


def _offer(clause: Clause, verb: Token) -> moves.OfferAlliance | moves.OfferTrade:
    if verb.means(Word.ALLIANCE) or clause.take(Word.ALLIANCE):
        pact, partner = clause.one_of(Pact), clause.partner()
        if pact is None:
            clause.finish()
            raise missing("pact")
        return moves.OfferAlliance(partner, pact)
    partner = clause.partner()
    clause.take_all(Word.DEAL, Word.OFFER, Word.NOTHING)
    parts = clause.take_all(Word.EXCHANGE)
    # The first "for" of "ask X for 3$" does not part the two sides.
    goods = clause.left(Word.NUMBER, *_THINGS)
    if verb.means(Word.ASK) and parts and goods and parts[0].start < goods[0].start:
        del parts[0]
    middle = parts[-1].start if parts else len(clause.text)
    first, second = range(middle), range(middle, len(clause.text))
    given, asked = (second, first) if verb.means(Word.ASK) else (first, second)
    return moves.OfferTrade(partner, _goods(clause, given, clause.seat), _goods(clause, asked, partner))


def _goods(clause: Clause, side: range, giver: int) -> Goods:
    money = population = 0
    landing = None
    for token in clause.left(Word.MONEY):
        if token.start in side and (amount := clause.count_of(token)) is not None:
            clause.drop(token)
            money += amount
    for token in [token for token in clause.left(Word.PEOPLE) if token.start in side][:1]:
        port = clause.after(token, _THINGS, [Word.AT, Word.TO, Word.FILLER, Word.PLANET, Word.SECTOR])
        if not (population := clause.count_of(token) or 0):
            raise missing("levels")
        landing = clause.planet(port) if port else None
    advances, planets = [], []
    for token in clause.left(*_THINGS):
        if token.start not in side:
            continue
        held = clause.names.advances[giver]
        sounds_like_one = held.candidates(token.text) and not clause.names.planets.candidates(token.text)
        if clause.before(token, [Word.ADVANCE], [Word.OF]) or (
            not clause.is_place(token) and (held.find(token.text) or sounds_like_one)
        ):
            clause.drop(token, clause.before(token, [Word.ADVANCE], [Word.OF]))
            advances.append(clause.names.advance(token.text, giver))
        else:
            planets.append(clause.planet(token))
    return Goods(money, tuple(advances), tuple(planets), population, landing)


def _show(clause: Clause, verb: Token) -> moves.ShowAdvances:
    partner = clause.partner()
    clause.take_all(Word.ADVANCE)
    named = clause.take_all(Word.NAME, Word.UNKNOWN)
    return moves.ShowAdvances(partner, tuple(clause.names.advance(each.text, clause.seat) for each in named))


def _answer(clause: Clause, verb: Token) -> Answer:
    reply = next(reply for reply in Reply if verb.means(reply))
    about_alliance = clause.take(Word.ALLIANCE) is not None
    pact = clause.one_of(Pact) if about_alliance else None
    alliance = True if about_alliance else False if clause.take(Word.DEAL) else None
    clause.take_all(Word.OFFER)
    numbers = [token for token in clause.left(Word.NUMBER) if not token.means(Word.FILLER)][:1]
    clause.drop(*numbers)
    return Answer(reply, clause.partner(), numbers[0].number if numbers else None, alliance, pact)


def _upkeep(clause: Clause, verb: Token) -> moves.SetUpkeep:
    if not clause.take(Word.ALLIANCE):
        raise missing("alliance")
    clause.one_of(Pact)
    return moves.SetUpkeep(clause.partner(), verb.means(Word.KEEP))


GRAMMARS: dict[Word, Callable[[Clause, Token], Intent]] = {
    Word.OFFER: _offer,
    Word.ASK: _offer,
    Word.DEAL: _offer,
    Word.ALLIANCE: _offer,
    Word.SHOW: _show,
    Word.ACCEPT: _answer,
    Word.DECLINE: _answer,
    Word.WITHDRAW: _answer,
    Word.BREAK: _upkeep,
    Word.KEEP: _upkeep,
}
