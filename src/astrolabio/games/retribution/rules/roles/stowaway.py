"""Polizón: blocks somebody's role powers, from her step of the night to the end of the next day."""

from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

CARD = Card(Role.STOWAWAY, free_uses=2, price=QUARTER_VOTE)


def blocks(scene: Scene) -> None:
    if visit := CARD.use_on_target(scene):
        _, target = visit
        scene.state.hidden.blocked = (target,)
