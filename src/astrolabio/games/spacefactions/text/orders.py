"""Moves as a forum's players type them. The forms are in `orders.toml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import asdict

from astrolabio.engine import Refusal
from astrolabio.engine.codec import members, tag_of
from astrolabio.forum.forms.grammar import Said
from astrolabio.forum.forms.reader import OrdersByForm
from astrolabio.forum.forms.slots import Found, Name, Number, Several, Slot, spellings
from astrolabio.forum.reading.orders import Context
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import SIZE, cell_at, cell_name, distance
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import AnyMove, Deploy, Flank, Slide
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.terms import SMALL, Cell, Direction
from astrolabio.games.spacefactions.view import View

AtTable = Context[AnyMove, View]

_CELL = re.compile(r"[A-S][0-9]{1,2}")
_KINDS = {str(kind.__struct_config__.tag): kind for kind in members(AnyMove)}


class _Cells(Slot):
    def write(self, value: Cell) -> str:
        return cell_name(value)

    def read(self, words: Sequence[str], start: int) -> Iterator[Found]:
        """ "F5", or "F-5". "A 5" is left alone, since "a" is also a word."""
        is_split = len(words[start]) == 1 and words[start] not in "aA"
        end = start + (2 if is_split else 1)
        name = "".join(words[start:end]).upper()
        if _CELL.fullmatch(name) and 1 <= int(name[1:]) <= SIZE:
            yield cell_at(name), end


class BattleOrders(OrdersByForm[AnyMove, View]):
    grammar = Path(__file__).with_suffix(".toml")

    def slots(self, context: AtTable) -> Mapping[str, Slot]:
        voice, cell, number = context.voice, _Cells(), Number()
        cards = _catalog(context).cards
        ways = {way: voice.phrases[f"order.way.{way}"] for way in Direction}
        return {
            **dict.fromkeys(("ship", "mothership"), number),
            **dict.fromkeys(("start", "to", "over", "slot", "cell"), cell),
            **dict.fromkeys(("cells", "targets", "path"), Several(cell)),
            **dict.fromkeys(("ships", "contacts"), Several(number)),
            "card": Name({id_: [*spellings(card.name, voice.language), id_] for id_, card in cards.items()}),
            "direction": Name({way: spellings(text, voice.language) for way, text in ways.items()}),
        }

    def spelt_out(self, said: Said, context: AtTable) -> Sequence[Said]:
        values = said.values
        # Two cells are a mothership's ends, whichever form took them.
        if said.form == "deploy" and len(values["cells"]) == SMALL - 1:
            start, to = values["cells"]
            return [Said.of("deploy_between", start=start, to=to, ships=values.get("ships"))]
        return [said]

    def said(self, move: AnyMove, context: AtTable) -> Said:
        match move:
            case Deploy(cells, ships):
                ends = Said.of("deploy_between", start=cells[0], to=cells[-1], ships=ships or None)
                is_enough = _hulls_between(cells[0], cells[-1], context) == [cells]
                return ends if is_enough else Said.of("deploy", cells=cells, ships=ships or None)
            case Slide(direction, None, mothership):
                return Said.of("slide_nth", direction=direction, mothership=(mothership or 0) + 1)
            case Slide(direction, cell):
                return Said.of("slide", direction=direction, cell=cell)
            case Flank(ship, path, targets, contacts):
                short = Said.of("flank", ship=ship, targets=targets, to=path[-1])
                if _flanks_like(short, context) == [move]:
                    return short
                return Said.of("flank", ship=ship, targets=targets, path=path, contacts=contacts)
        return Said.of(tag_of(move), **asdict(move))

    def move(self, said: Said, context: AtTable) -> AnyMove:
        values = said.values
        match said.form:
            case "deploy_between":
                hulls = _hulls_between(values["start"], values["to"], context)
                if len(hulls) != 1:
                    raise Refusal(Why.BAD_BERTH)
                return Deploy(hulls[0], values.get("ships", ()))
            case "slide" | "slide_nth":
                return _slide(said, context)
            case "flank":
                return _flank(said, context)
        move: AnyMove = _KINDS[said.form](**values)
        return move


def _hulls_between(one: Cell, other: Cell, context: AtTable) -> list[tuple[Cell, ...]]:
    """Each in the order in which its ends are given, which is that of its ships."""
    hulls = [move.cells for move in context.choices if isinstance(move, Deploy)]
    return [way for hull in hulls for way in (hull, hull[::-1]) if (way[0], way[-1]) == (one, other)]


def _slide(said: Said, context: AtTable) -> Slide:
    hulls, values = context.view.factions[context.seat].motherships, said.values
    if "cell" in values:
        index = next((index for index, hull in enumerate(hulls) if values["cell"] in hull), None)
        return Slide(values["direction"], values["cell"], index)
    if "mothership" not in values and len(hulls) > 1:
        raise Refusal(Why.WHICH_MOTHERSHIP)
    return Slide(values["direction"], None, values.get("mothership", 1) - 1)


def _flanks_like(said: Said, context: AtTable) -> list[Flank]:
    values = said.values
    return [
        move
        for move in context.choices
        if isinstance(move, Flank)
        if (move.ship, move.targets) == (values["ship"], values["targets"])
        if values.get("to", move.path[-1]) == move.path[-1] and values.get("path", move.path) == move.path
    ]


def _flank(said: Said, context: AtTable) -> Flank:
    values = said.values
    if "contacts" in values:
        return Flank(**values)
    if len(listed := _flanks_like(said, context)) == 1:
        return listed[0]
    if "path" not in values:
        raise Refusal(Why.WHICH_FLANK)
    # Each target is touched on the first step that passes it, after the one before.
    contacts = [0]
    for target in values["targets"]:
        steps = (step for step, cell in enumerate(values["path"], 1) if distance(cell, target) == 1)
        contacts.append(next((step for step in steps if step > contacts[-1]), len(values["path"])))
    return Flank(**values, contacts=tuple(contacts[1:]))


def _catalog(context: AtTable) -> Catalog:
    assert isinstance(context.game, SpaceFactions)
    return context.game.catalog
