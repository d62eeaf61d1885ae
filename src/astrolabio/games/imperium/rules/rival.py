"""The rival that crowds the board in a game of two. It pays, collects and scores nothing."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.rules import troops
from astrolabio.games.imperium.rules.agents import occupy
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.terms import FACTION_OF_ICON

RIVAL_AGENTS = 3


def follow_first_player(scene: Scene) -> None:
    """After each agent turn of the first player, it sends an agent of its own."""
    state, rival = scene.state, scene.state.houses[-1]
    if not (rival.automaton and rival.agents and state.turn.seat == state.first):
        return
    free = [
        space
        for space in scene.catalog.spaces.values()
        if (space.combat or space.icon in FACTION_OF_ICON) and space.id not in state.board.agents
    ]
    if not free:
        return
    space = scene.dice.draw("rival").pick(free)
    scene.no_way_back()
    rival.agents -= 1
    scene.log.announce(events.RivalMoved(rival.seat, space.id))
    occupy(scene, rival, space)
    offered = sum(effect.troops for effect in space.deals[0].effects if not (effect.when or effect.pay))
    if recruited := troops.recruit(rival, offered):
        scene.log.announce(events.Gained(rival.seat, space.id, troops=recruited))
    if space.combat:
        troops.deploy(scene, rival, min(rival.garrison, recruited + troops.FROM_GARRISON))
