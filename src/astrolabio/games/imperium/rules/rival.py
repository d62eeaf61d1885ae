"""The rival that crowds the board in a game of two. It pays, collects and scores nothing."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import FACTION_OF_ICON
from astrolabio.games.imperium.rules import troops
from astrolabio.games.imperium.rules.agents import occupy
from astrolabio.games.imperium.rules.play import Play

RIVAL_AGENTS = 3


def follow_first_player(play: Play) -> None:
    """After each agent turn of the first player, it sends an agent of its own."""
    state, rival = play.state, play.state.houses[-1]
    if not (rival.automaton and rival.agents and state.turn.seat == state.first):
        return
    free = [
        space
        for space in play.catalog.spaces.values()
        if (space.combat or space.icon in FACTION_OF_ICON) and space.id not in state.board.agents
    ]
    if not free:
        return
    space = play.dice.draw("rival").pick(free)
    play.no_way_back()
    rival.agents -= 1
    play.announce(events.RivalMoved(rival.seat, space.id))
    occupy(play, rival, space)
    offered = sum(effect.troops for effect in space.deals[0].effects if not (effect.when or effect.pay))
    if recruited := troops.recruit(rival, offered):
        play.announce(events.Gained(rival.seat, space.id, troops=recruited))
    if space.combat:
        troops.deploy(play, rival, min(rival.garrison, recruited + troops.FROM_GARRISON))
