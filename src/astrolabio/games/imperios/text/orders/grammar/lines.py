"""From a line's tokens to what it orders."""

from collections.abc import Callable, Sequence

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line
from astrolabio.games.imperios.moves import Order, SetOrders
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.terms import Attribute, Pact
from astrolabio.games.imperios.text.orders.deals import Proposal
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar import actions, dealings, household
from astrolabio.games.imperios.text.orders.grammar.clause import IDLE, Clause
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import Word, meant_by
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.statements import Intent, Statement

_GRAMMARS: dict[Word, Callable[[Clause, Token], Intent]] = {
    **actions.GRAMMARS,
    **dealings.GRAMMARS,
    **household.GRAMMARS,
}
VERBS = (*(verb for verb in _GRAMMARS if verb is not Word.SEND), Word.ATTACK)


def statements_in(line: Line, tokens: Sequence[Token], names: Gazetteer, seat: int) -> list[Statement]:
    """Raises `Refusal` unless every word of the line is understood."""
    clause = Clause(line.text, tokens, names, seat)
    # The 2 of "Acción 2: …" or of "2 Comercio en…".
    opening = [token for token in clause.tokens if not token.means(*IDLE)][:2]
    if len(opening) == 2 and opening[0].means(Word.NUMBER) and opening[1].means(*VERBS):
        clause.drop(opening[0] if opening[0].text.isdigit() else None)
    times = actions.repetitions(clause)
    intent = _intent(clause)
    dice = actions.own_dice(clause) if isinstance(intent, Order) else None
    is_apart = isinstance(intent, Proposal) and clause.take(Word.APART) is not None
    clause.finish()
    if times > 1 and (dice is not None or not isinstance(intent, Order)):
        raise Refusal(Fault.DICE_TWICE if dice else Fault.SAID_TWICE)
    if not isinstance(intent, SetOrders):
        return [Statement(line, seat, intent, dice, is_apart)] * times
    if not intent.orders:
        raise Refusal(Fault.NOTHING_TO_REPEAT)
    return [Statement(line, seat, order) for order in intent.orders]


def _intent(clause: Clause) -> Intent:
    if is_about_a_race(clause.tokens, clause.names):
        clause.take_all(Word.RACE)
        return household.race(clause)
    verbs = clause.left(*VERBS) or clause.left(Word.SEND)
    # In "trade alliance" the first word is the alliance's type.
    if len(verbs) > 1 and verbs[0].means(*Pact) and verbs[1].means(Word.ALLIANCE):
        del verbs[0]
    verb = next(iter(verbs), None)
    clause.drop(verb)
    if verb is None:
        strange = [word for token in clause.left(Word.UNKNOWN) for word in token.text.split()][:3]
        raise Refusal(Fault.NO_VERB, candidates=[each for word in strange for each in meant_by(word, *VERBS)])
    if verb.means(Word.ATTACK):
        raise Refusal(Fault.WHICH_ATTACK)
    meaning = next(meaning for meaning in _GRAMMARS if verb.means(meaning))
    return _GRAMMARS[meaning](clause, verb)


def is_about_a_race(tokens: Sequence[Token], names: Gazetteer) -> bool:
    if names.state.turn != DESIGN or any(token.means(Word.RENAME) for token in tokens[:3]):
        return False
    levels = any(token.means(*Attribute) for token in tokens) and any(token.numbers for token in tokens)
    return levels or any(token.means(Word.NAME) and names.races.find(token.text) for token in tokens)
