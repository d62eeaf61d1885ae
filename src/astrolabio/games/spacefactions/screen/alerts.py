"""What nobody should miss, which stays under the line on top."""

from collections.abc import Iterator

from astrolabio.engine import Voice
from astrolabio.games.spacefactions.rules import ending, movement, scoring
from astrolabio.games.spacefactions.rules.scene import Scene

# So many turns of scoring, or rounds, before the end.
_NEAR = 2


def alerts(scene: Scene, is_player: bool, voice: Voice) -> Iterator[str]:
    catalog, state, limits = scene.catalog, scene.state, scene.state.limits
    rounds = ending.rounds_left(state) + 1
    left = scoring.left_in_centre(catalog, state)
    if scene.truce:
        yield voice.say("screen.truce", round=limits.truce_rounds + 1)
    if state.round == limits.last_round or not left:
        yield voice.say("screen.last_round")
    elif scoring.centre_is_scoring(catalog, state) and left <= _NEAR * catalog.count.centre:
        yield voice.say("screen.centre.running_out", left=left)
    elif rounds <= limits.quiet_rounds // 2 and state.round + rounds <= limits.last_round:
        yield voice.say("screen.calm", rounds=rounds)
    if is_player and any(movement.is_boarded(scene, hull) for hull in scene.faction.motherships):
        yield voice.say("screen.boarded")
