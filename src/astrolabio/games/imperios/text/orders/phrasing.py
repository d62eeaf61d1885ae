"""The clean form of each statement, which reads back as the same statement."""

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.terms import NATIVES, Faces, Goods
from astrolabio.games.imperios.text.orders.grammar.tokens import tokens_of
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.names import NATIVE_NAMES, Gazetteer
from astrolabio.games.imperios.text.orders.statements import Answer, Intent, Resignation
from astrolabio.widgets.templating import signed

_QUOTES = {"es": ("«»", "“”", '""'), "en": ("“”", "«»", '""')}


class Phraser:
    def __init__(self, names: Gazetteer, seat: int, voice: Voice) -> None:
        self.names = names
        self.seat = seat
        self.voice = voice
        self.by_cell: set[int] = set()

    def phrase(self, intent: Intent, dice: Faces | None = None) -> str:
        text = self._order(intent) if isinstance(intent, moves.Order) else self._other(intent)
        return text if dice is None else self._say("with_dice", order=text, dice=signed(sum(dice)))

    def _say(self, key: str, /, **facts: object) -> str:
        return self.voice.say(f"phrase.{key}", **facts)

    def _order(self, order: moves.Order) -> str:
        parts = [self._say(moves.action_of(order), **self._facts(order))]
        if isinstance(order, moves.Research):
            parts += [self._say("guinea_pigs")] * order.guinea_pigs
            parts += [self._say("critical", field=order.extra_field)] if order.extra_field else []
            parts += [self._say("named", name=self._quoted(order.name))] if order.name else []
        elif isinstance(order, moves.Bombard | moves.Spy):
            parts += [self._say("boost")] * order.boost
        elif isinstance(order, moves.Invade) and order.levies:
            parts.append(self._say("levies", levies=order.levies))
        elif isinstance(order, moves.Oppress) and order.paying:
            payers = [self._planet(planet) for planet in dict.fromkeys(order.paying)]
            parts.append(self._say("paying", planets=payers))
        if field := getattr(order, "prefers", None):
            parts.append(self._say("prefers", field=field))
        if (species := getattr(order, "species", None)) is not None:
            parts.append(self._say("species", species=self._empire(species)))
        if not isinstance(order, moves.Automatic) and order.production:
            parts.append(self._say("production", points=order.production))
        return ", ".join(parts)

    def _facts(self, order: moves.Order) -> dict[str, object]:
        facts = {name: getattr(order, name) for name in order.__struct_fields__}
        facts["planet"] = ", ".join(self._planet(planet) for planet in moves.planets_of(order))
        if isinstance(order, moves.External):
            facts["target"] = self._planet(order.target)
        return facts

    def _other(self, intent: Intent) -> str:
        match intent:
            case Resignation():
                return self._say("resign")
            case moves.Accept(other, number) | moves.Decline(other, number) | moves.Withdraw(other, number):
                return self._say(tag_of(intent), number=number, empire=self._empire(other))
            case moves.OfferAlliance(receiver, pact):
                return self._say("offer_alliance", pact=self._say(pact), empire=self._empire(receiver))
            case moves.OfferTrade(receiver, gives, asks):
                given, asked = self._goods(gives, self.seat), self._goods(asks, receiver)
                return self._say("offer_trade", empire=self._empire(receiver), gives=given, asks=asked)
            case moves.ShowAdvances(receiver, advances):
                shown = self._goods(Goods(advances=advances), self.seat)
                return self._say("show_advances", empire=self._empire(receiver), advances=shown)
            case moves.SetUpkeep(ally, pays):
                return self._say("keep" if pays else "break", empire=self._empire(ally))
            case moves.SetGrowth(planet, converts):
                return self._say("convert" if converts else "add", planet=self._planet(planet))
            case moves.DeclareAbsence(turns):
                return self._say("absent" if turns else "back", turns=turns)
            case moves.ChooseRace() | moves.DesignRace():
                return self._founding(intent)
            case Answer(reply, other):
                kind = self._say(
                    f"any_{'offer' if intent.alliance is None else 'alliance' if intent.alliance else 'deal'}"
                )
                which = f"{kind} {intent.number}" if intent.number else kind
                return self._say(f"{reply}_any", offer=which, empire=self._empire(other))
            case moves.SetOrders() | moves.RemoveOrder() | moves.MoveOrder() | moves.RestoreOrder():
                return self._edit(intent)
            case moves.Resume():
                return self._say("resume")
            case moves.NameRace() | moves.NameLeader() | moves.NamePlanet() | moves.NameAdvance():
                return self._naming(intent)
        return self._say("ready")

    def _founding(self, move: moves.Founding) -> str:
        if isinstance(move, moves.ChooseRace):
            parts = [self.names.content.race[move.race].name.in_(self.voice.language)]
        else:
            levels = move.attributes.by_attribute().items()
            parts = [self.voice.say("name.level", attribute=each, level=level) for each, level in levels]
        parts += [self._say("race_named", name=self._quoted(move.name))] if move.name else []
        parts += [self._say("led_by", name=self._quoted(move.leader))] if move.leader else []
        return self._say("race", race=", ".join(parts))

    def _edit(self, move: moves.ListEdit) -> str:
        """The order's number is given only where its words would not tell it from another."""
        if isinstance(move, moves.SetOrders):
            orders = "; ".join(map(self._order, move.orders))
            return self._say("set_orders" if orders else "clear_orders", orders=orders)
        if isinstance(move, moves.RestoreOrder):
            return f"{self._say('restore_order')}: {self._order(move.order)}"
        listed = self.names.state.empires[self.seat].orders
        earlier_copies = [place for place, order in enumerate(listed) if order == move.order][move.copy : -1]
        place = move.index if move.order is None else next(iter(earlier_copies), None)
        which = self._say("order") + ("" if place is None else f" {place + 1}")
        if isinstance(move, moves.RemoveOrder):
            head = self._say("remove_order", order=which)
        elif move.to is not None:
            head = self._say("put_order", order=which, place=move.to + 1)
        else:
            head = self._say(
                "raise_order" if move.by < 0 else "lower_order", order=which, places=abs(move.by)
            )
        return head if move.order is None else f"{head}: {self._order(move.order)}"

    def _naming(self, move: moves.Naming) -> str:
        old = ""
        if isinstance(move, moves.NamePlanet):
            old = self._planet(move.planet)
        elif isinstance(move, moves.NameAdvance):
            old = self._advance(move.advance, self.seat)
        return self._say(tag_of(move), old=old, name=self._quoted(move.name))

    def _goods(self, goods: Goods, giver: int) -> list[str]:
        listed = [self.voice.say("name.money", money=goods.money)] if goods.money else []
        listed += [self._say("advance", name=self._advance(advance, giver)) for advance in goods.advances]
        listed += [self._say("planet", name=self._planet(planet)) for planet in goods.planets]
        if goods.landing is not None:
            listed.append(
                self._say("passengers", levels=goods.population, planet=self._planet(goods.landing))
            )
        return listed

    def _planet(self, index: int) -> str:
        """By the name under which the empire knows it, and else by its cell."""
        planet, report = (
            self.names.state.planets[index],
            self.names.state.empires[self.seat].reports.get(index),
        )
        name = (
            planet.name
            if planet.owner == self.seat
            else report.survey.name
            if report and report.survey
            else ""
        )
        return (
            self._name(name)
            if self.names.charts[self.seat].find(name) == [index] and index not in self.by_cell
            else f"{planet.x},{planet.y}"
        )

    def _empire(self, seat: int) -> str:
        if seat != NATIVES:
            return self._name(self.names.state.empires[seat].name)
        usual = self.voice.say("name.natives")
        return next(name for name in (usual, *NATIVE_NAMES) if not self.names.empires.find(name))

    def _advance(self, advance: str, holder: int) -> str:
        held = [each for each in self.names.advances_of(holder) if each.id == advance]
        name = self.voice.name("advance", held[0]) if held else advance
        return self._quoted(name if self.names.advances[holder].find(name) == [advance] else advance)

    def _name(self, name: str) -> str:
        """In quotes if it could be taken for anything else."""
        tokens = tokens_of(name, self.names)
        plain = len(tokens) == 1 and tokens[0].means(Word.NAME) and tokens[0].text == name
        return name if plain else self._quoted(name)

    def _quoted(self, name: str) -> str:
        pairs = _QUOTES[self.voice.language]
        quotes = next((pair for pair in pairs if not set(pair) & set(name)), pairs[0])
        return f"{quotes[0]}{name}{quotes[1]}"
