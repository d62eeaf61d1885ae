"""The grammar of what is neither an action nor a deal: races, names, standing orders and absences."""

from collections.abc import Callable

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.terms import Attribute, Levels
from astrolabio.games.imperios.text.orders.grammar.clause import Clause, missing
from astrolabio.games.imperios.text.orders.grammar.tokens import Token
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.names import only, race_directory
from astrolabio.games.imperios.text.orders.statements import Intent, Resignation


def race(clause: Clause, verb: Token | None = None) -> moves.ChooseRace | moves.DesignRace:
    called = {Word.NAMED: "", Word.LEADER: ""}
    while markers := clause.left(*called):
        what = Word.LEADER if markers[0].means(Word.LEADER) else Word.NAMED
        # "con un líder llamado Ur"
        marker = clause.after(markers[0], [Word.NAMED]) or markers[0]
        clause.drop(markers[0])
        called[what] = clause.free_text(marker)
    levels: dict[Attribute, int] = {}
    parts = clause.left(Word.NUMBER, *Attribute)
    # "+2 Combate, +1 Flota" or "Combate +2, Flota +1", as the first pair shows.
    level_of = clause.before if parts and parts[0].means(Word.NUMBER) else clause.after
    for token in clause.left(*Attribute):
        attribute = next(attribute for attribute in Attribute if token.means(attribute))
        number = level_of(token, [Word.NUMBER], [Word.AT, Word.TO, Word.OF, Word.FILLER])
        if number is None or attribute in levels:
            raise missing("level")
        clause.drop(token, number)
        levels[attribute] = number.number
    if levels:
        return moves.DesignRace(Levels.of(levels), *called.values())
    if (named := clause.take(Word.NAME, Word.UNKNOWN)) is None:
        raise missing("race")
    return moves.ChooseRace(only("race", named.text, race_directory(clause.names.content)), *called.values())


def _growth(clause: Clause, verb: Token) -> moves.SetGrowth:
    choice = clause.take(Word.CONVERT, Word.ADD) if verb.means(Word.GROWTH) else verb
    if choice is None:
        raise missing("growth")
    refusal = clause.before(choice, [Word.WITHOUT])
    clause.drop(refusal)
    return moves.SetGrowth(clause.own_place(), choice.means(Word.CONVERT) == (refusal is None))


def _absence(clause: Clause, verb: Token) -> moves.DeclareAbsence:
    until, number = clause.take(Word.UNTIL), clause.take(Word.NUMBER)
    turns = clause.take(Word.TURN)
    clause.take(Word.INCLUDING)
    if number is None or turns is None:
        raise missing("turns")
    if until is None and number.start < turns.start:
        return moves.DeclareAbsence(number.number)
    if until is None or number.number < clause.names.state.turn:
        raise missing("turns")
    return moves.DeclareAbsence(number.number - clause.names.state.turn + 1)


def _rename(clause: Clause, verb: Token) -> moves.Naming:
    subject = next(
        iter(clause.left(Word.NAME, Word.CELL, Word.UNKNOWN, Word.RACE, Word.EMPIRE, Word.LEADER)), None
    )
    if subject is None:
        raise missing("renamed")
    marker = clause.after(subject, [Word.NAMED, Word.TO, Word.EXCHANGE], [Word.PAUSE])
    if marker is None:
        raise missing("new_name")
    name = clause.free_text(marker, to_the_end=True)
    clause.drop(subject)
    if subject.means(Word.LEADER):
        return moves.NameLeader(name)
    if subject.means(Word.RACE, Word.EMPIRE):
        return moves.NameRace(name)
    held = not clause.is_place(subject) and clause.names.advances[clause.seat].find(subject.text)
    if clause.take(Word.ADVANCE) or held:
        return moves.NameAdvance(clause.names.advance(subject.text, clause.seat), name)
    return moves.NamePlanet(clause.planet(subject), name)


GRAMMARS: dict[Word, Callable[[Clause, Token], Intent]] = {
    Word.RACE: race,
    Word.GROWTH: _growth,
    Word.CONVERT: _growth,
    Word.ABSENT: _absence,
    Word.BACK: lambda clause, _: moves.DeclareAbsence(0),
    Word.RENAME: _rename,
    Word.PASS: lambda clause, _: moves.Ready(),
    Word.REPEAT: lambda clause, _: moves.SetOrders(clause.names.state.empires[clause.seat].last_orders),
    Word.RESIGN: lambda clause, _: Resignation(),
}
