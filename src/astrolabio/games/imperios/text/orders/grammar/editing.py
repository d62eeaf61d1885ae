"""The grammar of changes to a list of orders that a table already holds."""

import re

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.text import fold
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.orders.editing import removal_of
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.meanings import meaning_of
from astrolabio.games.imperios.text.orders.names import Gazetteer

_ALL = r"(?:(?:todas )?(?:mis|las) ordenes|(?:all )?(?:my|the) orders)(?: anteriores)?"
_ONE = r"(?:(?:la|mi|the|my) )?(?:orden|order)(?: (?P<place>\d{1,3}))?"
_PLACES = r"(?P<by>\d{1,3}) (?:puestos?|places?)"
_DROP = r"(?:quito|quitar|borro|borrar|cancelo|cancelar|anulo|anular|remove|clear|delete|cancel)"
_EDITS = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "resume": r"(?:aun |todavia )?no estoy list[oa]|(?:i'm |i am )?not ready(?: yet)?",
        "ready": r"(?:estoy |i'm |i am )?(?:list[oa]|ready)",
        "set": rf"{_DROP} {_ALL}|(?:cambio|replace) {_ALL} (?:por|with)",
        "remove": rf"{_DROP} {_ONE}",
        "restore": rf"(?:recupero|recuperar|restore) {_ONE}",
        "earlier": rf"(?:adelanto|adelantar|raise) {_ONE} (?:by )?{_PLACES}",
        "later": rf"(?:retraso|retrasar|lower) {_ONE} (?:by )?{_PLACES}",
        "put": rf"(?:pongo|poner|put) {_ONE} (?:en el puesto|in place) (?P<to>\d{{1,3}})",
    }.items()
}


def edit_in(line: Line, names: Gazetteer, seat: int) -> moves.AnyMove | None:
    """The orders that it speaks of follow a colon. A number says which one it is in the list."""
    head, _, rest = line.text.partition(":")
    head = fold(head[:80]).replace("’", "'").strip(" .!¡")
    found = next(((kind, match) for kind, edit in _EDITS.items() if (match := edit.fullmatch(head))), None)
    if found is None:
        return None
    kind, match = found
    if kind in ("ready", "resume"):
        return None if rest.strip() else moves.Ready() if kind == "ready" else moves.Resume()
    named = _orders(rest.strip(), line, names, seat)
    if kind == "set":
        return moves.SetOrders(tuple(named))
    numbers = {key: int(value) for key, value in match.groupdict().items() if value}
    if len(named) > 1 or not (named or ("place" in numbers and kind != "restore")):
        raise Refusal(Fault.MISSING_PART, part="order")
    if kind == "restore":
        return moves.RestoreOrder(named[0])
    listed = names.state.empires[seat].orders
    one = (
        _one_of(listed, named[0], numbers.get("place")) if named else moves.RemoveOrder(numbers["place"] - 1)
    )
    if kind == "remove":
        return one
    by = numbers.get("by", 0) * (-1 if kind == "earlier" else 1)
    return moves.MoveOrder(one.index, numbers["to"] - 1 if kind == "put" else None, one.order, one.copy, by)


def _one_of(listed: list[moves.Order], order: moves.Order, number: int | None) -> moves.RemoveOrder:
    """Among equal orders the last, unless a number says otherwise."""
    places = [place for place, each in enumerate(listed) if each == order and number in (None, place + 1)]
    if not places and number is not None:
        raise Refusal(Why.NO_SUCH_ORDER)
    # An order that is not listed yet may be waiting in an earlier message.
    return removal_of(listed, places[-1]) if places else moves.RemoveOrder(order=order)


def _orders(text: str, line: Line, names: Gazetteer, seat: int) -> list[moves.Order]:
    if not text:
        return []
    meaning = meaning_of(Line(line.number, line.written, text, numbering="1."), names, seat)
    if meaning.refusal:
        raise meaning.refusal
    if any(statement.dice for statement in meaning.statements):
        raise Refusal(Fault.LOOSE_DICE)
    orders = [each.intent for each in meaning.statements if isinstance(each.intent, moves.Order)]
    if len(orders) < max(1, len(meaning.statements)):
        raise Refusal(Fault.MISSING_PART, part="order")
    return orders
