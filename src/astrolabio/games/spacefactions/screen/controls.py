"""What the player in turn can do now, given what they have picked."""

from functools import cached_property

from astrolabio.games.spacefactions.content.grid import set_of
from astrolabio.games.spacefactions.moves import AnyMove, Attack, Fly, Launch, Slide
from astrolabio.games.spacefactions.rules import launching, points
from astrolabio.games.spacefactions.rules.attacks.flank_search import flanks
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.screen.offers import Offer
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import Cell
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page

_CHEAPEST_LISTED = 4
_LONGEST_LISTED = 2


class Controls:
    """The picks are `ship` (a number), `hull` (a cell), `target` (cells) and `attack` (an offer's key)."""

    def __init__(self, page: Page[AnyMove, View], scene: Scene) -> None:
        self.page = page
        self.scene = scene
        self.left = points.points_left(scene)
        self.awaiting_card = launching.awaiting_card(scene.turn)
        self.must_launch = launching.must_launch(scene)
        self.launches = [move for move in page.choices if isinstance(move, Launch)]
        self.launchable = sorted({move.ship for move in self.launches})
        self.slides = [move for move in page.choices if isinstance(move, Slide)]
        self.movers = [] if self.must_launch or self.awaiting_card else scene.movers
        self.ship = self._picked_ship()
        # The motherships that can slide.
        self.hulls = [hull for hull in scene.faction.motherships if any(m.cell in hull for m in self.slides)]
        self.hull = next((hull for hull in self.hulls if page.picks.number("hull") in hull), None)

    def at(self, page: Page[AnyMove, View]) -> "Controls":
        """The same turn with other picks. Only the targets can change the attacks on offer."""
        other = Controls(page, self.scene)
        if page.picks.all("target") == self.page.picks.all("target"):
            other.all_offers = self.all_offers
        return other

    def _picked_ship(self) -> Ship | None:
        number = self.page.picks.number("ship")
        if number is not None and number in (*self.launchable, *(ship.number for ship in self.movers)):
            return self.scene.ship(number)
        return self.scene.ship(self.launchable[0]) if self.must_launch else None

    @property
    def launching(self) -> bool:
        return self.ship is not None and self.ship.number in self.launchable

    @property
    def free_steps(self) -> list[tuple[Ship, int]]:
        return [(ship, free) for ship in self.movers if (free := points.free_steps(self.scene, ship))]

    @property
    def exhausted(self) -> bool:
        return not any(isinstance(move, Fly | Slide | Attack | Launch) for move in self.page.choices)

    @cached_property
    def all_offers(self) -> list[Offer]:
        scene = self.scene
        moves = [move for move in self.page.choices if isinstance(move, Attack)]
        picked = set_of(cell for cell in self.page.picks.numbers("target") if cell in scene.board.side_of)
        if not scene.truce:
            # In a swarm the choices list only the cheapest sets, so the very one picked is looked up.
            for ship in self.movers:
                moves += flanks(scene, ship, self.left + points.free_steps(scene, ship), picked)
        reached = {ship.number: scene.approach(ship) for ship in self.movers}
        offers = (Offer.of(scene, move, reached[move.ship]) for move in moves)
        unique = {offer.key: offer for offer in offers}
        return sorted(unique.values(), key=lambda offer: (-len(offer.targets), offer.cost))

    @cached_property
    def own_offers(self) -> list[Offer]:
        """Those of the picked ship, if one in flight is picked."""
        if self.ship is None or self.launching:
            return self.all_offers
        return [offer for offer in self.all_offers if offer.ship is self.ship]

    @cached_property
    def targets(self) -> set[Cell]:
        picked = set(self.page.picks.numbers("target"))
        return picked if any(picked <= set(offer.targets) for offer in self.own_offers) else set()

    @cached_property
    def offers(self) -> list[Offer]:
        return self.offers_on(self.targets) if self.targets else []

    def offers_on(self, targets: set[Cell]) -> list[Offer]:
        """The attacks on all those targets, with the one that a tap should arm first.

        That is the cheapest, unless it is known to fail. Picking several targets asks for just those.
        """
        found = [offer for offer in self.own_offers if targets.issubset(offer.targets)]
        exact = len(targets) if len(targets) > 1 else None
        return sorted(found, key=lambda offer: (offer.doomed, len(offer.targets) != exact, offer.cost))

    def armed_by(self, targets: set[Cell]) -> Offer | None:
        """An attack that is known to fail is armed only by picking it from the list."""
        return next((offer for offer in self.offers_on(targets) if not offer.doomed), None)

    @cached_property
    def offer(self) -> Offer | None:
        """The attack that the confirming button would make."""
        named = (offer for offer in self.offers if offer.key == self.page.picks.get("attack"))
        return next(named, self.armed_by(self.targets) if self.targets else None)

    @cached_property
    def listed(self) -> list[Offer]:
        """A line for each ship and set of targets: the cheapest few, the longest, and the one armed."""
        lines: dict[object, Offer] = {}
        for offer in self.offers:
            if offer is self.offer or offer.group not in lines:
                lines[offer.group] = offer
        offers = list(lines.values())
        longest = sorted(offers, key=lambda offer: (offer.doomed, -len(offer.targets)))[:_LONGEST_LISTED]
        kept = [*offers[:_CHEAPEST_LISTED], *longest, self.offer]
        return [offer for offer in offers if offer in kept]

    @property
    def unlisted(self) -> int:
        return len({offer.group for offer in self.offers}) - len(self.listed)
