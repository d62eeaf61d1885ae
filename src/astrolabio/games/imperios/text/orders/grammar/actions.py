"""The grammar of the thirteen actions. Their parts may come in any order."""

from collections.abc import Callable

from astrolabio.engine import Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.rules.orders.costs import GUINEA_PIGS, OPPRESSED_LEVELS
from astrolabio.games.imperios.terms import Attribute, Faces, Mission
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar.clause import Clause, missing
from astrolabio.games.imperios.text.orders.grammar.dice import read_dice
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import Word

# Of two planets, the one whose preposition stands later here is the origin.
_TOWARDS_ORIGIN = (Word.TO, None, Word.AT, Word.OF, Word.FROM)
_BONUSES = (Word.BOOST, Word.GUINEA_PIGS, Word.PRODUCE, *Attribute)


def own_dice(clause: Clause) -> Faces | None:
    """The player's roll. Called last, when the order has taken the numbers that are its own."""
    written = clause.take_all(Word.DICE)
    if len(written) > 1:
        raise Refusal(Fault.DICE_TWICE)
    if written:
        return read_dice(written[0].text)
    last = next(token for token in reversed(clause.tokens) if not token.means(Word.PAUSE))
    if last not in clause.left(Word.NUMBER) or last.text[0] not in "+-0":
        return None
    previous = [token for token in clause.tokens if token.end <= last.start and not token.means(Word.PAUSE)]
    if last.number > 0 and previous[-1].means(*_BONUSES):
        raise Refusal(Fault.DICE_OR_BONUS, number=last.text)
    clause.drop(last)
    return read_dice(last.text)


def repetitions(clause: Clause) -> int:
    """The 2 of "x2" or of "dos veces"."""
    token = clause.take(Word.TIMES)
    if token is None:
        return 1
    if not (times := token.number if token.numbers else clause.count_of(token)):
        raise missing("times")
    return times


def _production(clause: Clause) -> int:
    token = clause.take(Word.PRODUCE)
    if token is None:
        return 0
    if refusal := clause.before(token, [Word.WITHOUT], [Word.FILLER]):
        clause.drop(refusal)
        return 0
    points = clause.count_of(token)
    return 1 if points is None else points


def _species(clause: Clause) -> int | None:
    """Only where a word marks it: the empire in "Osera de los Ursinoides" is not one to bomb first."""
    named = (Word.NAME, Word.UNKNOWN)
    if marker := clause.take(Word.SPECIES):
        token = clause.after(marker, named, [Word.FILLER, Word.OF]) or clause.before(marker, named)
        if token is None:
            raise missing("species")
        clause.drop(token)
        return clause.names.species(token.text)
    markers = (Word.FIRST, Word.GUINEA_PIGS, Word.PEOPLE)
    for token in clause.left(Word.NAME):
        marked = clause.before(token, markers, [Word.FILLER, Word.TO]) or clause.after(token, markers)
        if marked and not clause.is_place(token):
            clause.drop(token)
            return clause.names.species(token.text)
    return None


def _preference(clause: Clause) -> Attribute | None:
    """Only where a word marks it: "Invadir Osera con mi flota" asks for no advance in Flota."""
    for marker in clause.left(Word.PREFER, Word.ADVANCE, Mission.STEAL):
        between = [Word.OF, Word.AT, Word.FILLER, Word.ADVANCE]
        if token := clause.after(marker, tuple(Attribute), between):
            clause.drop(token, *clause.left(Word.PREFER, Word.ADVANCE))
            return next(attribute for attribute in Attribute if token.means(attribute))
    return None


def _route(clause: Clause, verb: Token) -> tuple[int, int]:
    """The origin and the target."""
    places = clause.places(2)
    if not places or (len(places) == 1 and places[0].role is Word.FROM):
        raise missing("target")
    if len(places) == 1:
        return clause.sole_planet(), places[0].planet
    first, second = places
    roles = {first.role, second.role}
    if roles == {None} and first.token.end <= verb.start <= second.token.start:
        return first.planet, second.planet
    if len(roles) == 1 or (roles == {None, Word.AT} and first.role is None):
        raise Refusal(Fault.WHICH_IS_ORIGIN, one=first.token.text, other=second.token.text)
    target, origin = sorted(places, key=lambda place: _TOWARDS_ORIGIN.index(place.role))
    return origin.planet, target.planet


def _levels(clause: Clause) -> int | None:
    """How much population is sent."""
    for token in clause.left(Word.PEOPLE):
        if (levels := clause.count_of(token)) is not None:
            return levels
    bare = [t for t in clause.left(Word.NUMBER) if t.text[0] not in "+-0" and not t.means(Word.FILLER)]
    # A number alone in brackets is as likely to be the dice.
    counted = [token for token in bare if clause.text[token.start - 1 : token.end + 1] != f"({token.text})"]
    clause.drop(*counted[:1])
    return counted[0].number if counted else None


def _research(clause: Clause, verb: Token) -> moves.Research:
    marker = next(iter(clause.left(Word.NAMED)), None)
    name = clause.free_text(marker) if marker else ""
    extra = None
    if critical := clause.take(Word.CRITICAL):
        token = clause.after(critical, tuple(Attribute), [Word.AT, Word.TO, Word.FILLER, Word.PAUSE])
        if token is None:
            raise missing("extra_field")
        clause.drop(token)
        extra = next(attribute for attribute in Attribute if token.means(attribute))
    field, species = clause.one_of(Attribute), _species(clause)
    for token in clause.left(Word.GUINEA_PIGS):
        if (number := clause.before(token, [Word.NUMBER])) and number.number == GUINEA_PIGS:
            clause.drop(number)
    guinea_pigs, production = clause.flag(Word.GUINEA_PIGS), _production(clause)
    clause.take_all(Word.ADVANCE)
    planet = clause.own_place()
    if field is None:
        clause.finish()
        raise missing("field")
    return moves.Research(planet, field, guinea_pigs, extra, name, species, production)


def _bombard(clause: Clause, verb: Token) -> moves.Bombard:
    species = _species(clause)
    return moves.Bombard(*_route(clause, verb), clause.flag(Word.BOOST), species, _production(clause))


def _colonize(clause: Clause, verb: Token) -> moves.Colonize:
    species, production = _species(clause), _production(clause)
    for token in clause.left(Word.PEOPLE):
        if (number := clause.before(token, [Word.NUMBER], [Word.OF, Word.FILLER])) and number.number == 1:
            clause.drop(number)
    return moves.Colonize(*_route(clause, verb), species, production)


def _spy(clause: Clause, verb: Token) -> moves.Spy:
    prefers = _preference(clause)
    missions = tuple(iter(lambda: clause.one_of(Mission), None))
    return moves.Spy(*_route(clause, verb), missions, clause.flag(Word.BOOST), _production(clause), prefers)


def _invade(clause: Clause, verb: Token) -> moves.Invade:
    species, production = _species(clause), _production(clause)
    prefers = _preference(clause)
    levied, levies = clause.take(Word.LEVY), 0
    if levied and not (levies := clause.count_of(levied) or 0):
        raise missing("levies")
    troops = _levels(clause)
    if troops is None:
        troops = levies or 1
    elif levies and not clause.take(Word.INCLUDING):
        if not clause.take(Word.AND):
            raise Refusal(Fault.LEVIES_UNCLEAR, troops=troops, levies=levies)
        troops += levies
    return moves.Invade(*_route(clause, verb), troops, levies, species, production, prefers)


def _transport(clause: Clause, verb: Token) -> moves.Transport:
    species, levels = _species(clause), _levels(clause)
    route = _route(clause, verb)
    if levels is None:
        raise missing("levels")
    return moves.Transport(*route, levels, species)


def _planets(clause: Clause) -> tuple[int, ...]:
    if clause.take(Word.ALL):
        return tuple(clause.own)
    return tuple(place.planet for place in clause.places())


def _levy(clause: Clause, verb: Token) -> moves.Levy:
    species = _species(clause)
    return moves.Levy(_planets(clause), species, _production(clause))


def _oppress(clause: Clause, verb: Token) -> moves.Oppress:
    species, production = _species(clause), _production(clause)
    paying: list[int] = []
    if marker := clause.take(Word.PAYING):
        for token in clause.left(Word.NAME, Word.CELL, Word.UNKNOWN):
            if token.start > marker.start:
                number = clause.before(
                    token, [Word.NUMBER], [Word.OF, Word.FROM, Word.AT, Word.PEOPLE, Word.FILLER]
                )
                clause.drop(number)
                paying += [clause.planet(token)] * min(number.number if number else 1, OPPRESSED_LEVELS + 1)
    planets = _planets(clause)
    payers = tuple(paying) or (planets if len(planets) == 1 else ())
    return moves.Oppress(
        planets, payers * OPPRESSED_LEVELS if len(payers) == 1 else payers, species, production
    )


GRAMMARS: dict[Word, Callable[[Clause, Token], moves.Order]] = {
    Word.COMMERCE: lambda clause, _: moves.Commerce(clause.own_place(), _production(clause)),
    Word.DEFEND: lambda clause, _: moves.Defend(clause.own_place()),
    Word.RESEARCH: _research,
    Word.BREED: lambda clause, _: moves.Breed(clause.own_place(), _production(clause)),
    Word.PRODUCE: lambda clause, _: moves.Produce(clause.own_place()),
    Word.BOMBARD: _bombard,
    Word.COLONIZE: _colonize,
    Word.SPY: _spy,
    Word.EXPLORE: lambda clause, verb: moves.Explore(*_route(clause, verb)),
    Word.INVADE: _invade,
    Word.TRANSPORT: _transport,
    Word.LEVY: _levy,
    Word.OPPRESS: _oppress,
    Word.SEND: _transport,
}
