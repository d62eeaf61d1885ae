"""The heuristic bot. It weighs everything in points of the final count, one move at a time."""

from astrolabio.engine import Draw, Sight
from astrolabio.games.spacefactions.bot import attacking, opening, positioning
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook, best
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.events import Flew
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, Fly, TrustFortune
from astrolabio.games.spacefactions.rules import launching, movement
from astrolabio.games.spacefactions.rules.choices import may_trust_fortune
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.view import View

# Less than this is not worth a move.
_TRIFLE = 0.01


def choose(catalog: Catalog, sight: Sight[State, AnyMove, View], *, by_steps: bool = True) -> AnyMove:
    """`by_steps` keeps to the listed choices. Otherwise a whole flight is one move."""
    scene = Scene(catalog, known_state(sight.view), sight.seat)
    if not scene.state.round:
        return opening.deploy(scene, sight.luck)
    if launching.awaiting_card(scene.turn):
        return opening.give_card(scene, sight.luck)
    outlook = Outlook(scene, sight.view)
    under_way = _flying_on(outlook, sight.luck) if by_steps else None
    idea = under_way or _best_idea(outlook, sight.luck)
    if idea is not None and (idea.worth > _TRIFLE or not scene.turn.acted):
        return _first_step(scene, idea.move) if by_steps and isinstance(idea.move, Fly) else idea.move
    if scene.turn.acted:
        return EndTurn()
    return sight.choices[0]


def _first_step(scene: Scene, flight: Fly) -> Fly:
    """The choices list single steps."""
    return Fly(flight.ship, movement.flight_path(scene, scene.ship(flight.ship), flight.to)[1])


def _flying_on(outlook: Outlook, luck: Draw) -> Idea | None:
    """A ship that has set out gets where it is going before anything else is weighed."""
    drafts = outlook.scene.turn.drafts
    if not drafts or not isinstance(drafts[-1], Flew):
        return None
    idea = best(positioning.flights(outlook, [outlook.scene.ship(drafts[-1].ship)], luck))
    return idea if idea is not None and idea.worth > _TRIFLE else None


def _best_idea(outlook: Outlook, luck: Draw) -> Idea | None:
    scene = outlook.scene
    launch = opening.launch(outlook, luck) if launching.may_launch(scene.turn) else None
    if launching.must_launch(scene):
        return launch
    attack = best(attacking.ideas(outlook))
    if attack is not None and attack.worth > attacking.TOO_GOOD_TO_WAIT:
        return attack
    ideas = [attack, launch, best(positioning.ideas(outlook, luck))]
    if may_trust_fortune(scene.turn):
        ideas.append(Idea(attacking.worth_of_fortune(outlook), TrustFortune()))
    return best(ideas)
