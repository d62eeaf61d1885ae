"""One empire's action while it resolves, and the effects that several actions share."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.events import Fumbled
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import People
from astrolabio.games.imperios.terms import Advance, Attribute, Did, Effect, Survey


class Action:
    def __init__(self, scene: Scene, seat: int, name: str, subject: str) -> None:
        self.scene, self.seat, self.name = scene, seat, name
        self.state, self.empire, self.gains = scene.state, scene.state.empires[seat], scene.gains[seat]
        # The key of its dice.
        self.subject = subject
        # The population that it has cost, by planet and all together.
        self.paid: dict[int, People] = {}
        self.people: People = {}
        self.effects: tuple[Effect, ...] = ()

    def draw(self, purpose: str) -> Draw:
        return self.scene.dice.draw(purpose, self.seat, self.subject)

    def note(
        self,
        did: Did,
        amount: int = 0,
        planet: int | None = None,
        rival: int | None = None,
        advance: Advance | None = None,
        survey: Survey | None = None,
    ) -> None:
        self.effects += (Effect(did, amount, planet, rival, advance, survey),)

    def killed_on(self, planet: int) -> int:
        return sum(each.amount for each in self.effects if each.planet == planet and each.did is Did.KILLED)

    def earn(self, money: int, did: Did = Did.EARNED) -> None:
        self.gains.money += money
        self.note(did, money)

    def lose_money(self, money: int) -> None:
        if lost := min(money, self.empire.money):
            self.empire.money -= lost
            self.note(Did.LOST_MONEY, lost)

    def discover(self, fields: tuple[Attribute, ...], name: str = "") -> None:
        """A new advance. Its id is random, because a counter would tell a thief how many there are."""
        draw, field = self.draw("advance"), fields[0]
        titles = range(len(self.scene.content.advance_titles[field]))
        used = {held.title for held in self.empire.advances + self.gains.advances if held.fields[0] is field}
        title = draw.pick([title for title in titles if title not in used] or titles)
        advance = Advance(f"{self.state.turn}-{draw.die(16**10):x}", fields, self.state.turn, name, title)
        self.gains.advances.append(advance)
        self.note(Did.DISCOVERED, advance=advance)

    def copy_advance(self, rival: int, prefers: Attribute | None) -> bool:
        """Copies a new advance of the rival's at random, from the preferred field if there is one (R11)."""
        held = {advance.id for advance in self.empire.advances + self.gains.advances}
        if not (new := [advance for advance in self.state.empires[rival].advances if advance.id not in held]):
            return False
        advance = self.draw("loot").pick([each for each in new if prefers in each.fields] or new)
        self.gains.advances.append(advance)
        self.note(Did.COPIED, rival=rival, advance=advance)
        return True

    def disgrace(self) -> None:
        """The whole galaxy hears of the fumble."""
        self.scene.log.announce(Fumbled(self.seat, self.name))
