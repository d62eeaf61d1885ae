"""The heuristic bot. It weighs everything in points of the final count, one move at a time."""

from astrolabio.engine import Draw, Sight
from astrolabio.games.spacefactions.bot import attacking, opening, positioning
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook, best
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.moves import AnyMove, EndTurn, TrustFortune
from astrolabio.games.spacefactions.rules import launching
from astrolabio.games.spacefactions.rules.choices import may_trust_fortune
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import State
from astrolabio.games.spacefactions.view import View

# Less than this is not worth a move.
_TRIFLE = 0.01


def choose(catalog: Catalog, sight: Sight[State, AnyMove, View]) -> AnyMove:
    """A whole flight is one move, although the choices list only its first step."""
    scene = Scene(catalog, known_state(sight.view), sight.seat)
    if not scene.state.round:
        return opening.deploy(scene, sight.luck)
    if launching.awaiting_card(scene.turn):
        return opening.give_card(scene, sight.luck)
    idea = _best_idea(Outlook(scene, sight.view), sight.luck)
    if idea is not None and (idea.worth > _TRIFLE or not scene.turn.acted):
        return idea.move
    if scene.turn.acted:
        return EndTurn()
    return sight.choices[0]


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
