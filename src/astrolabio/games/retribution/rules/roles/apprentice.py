"""Aprendiz: picks somebody on Night 0, and inherits their role, as it was dealt, when they die."""

from astrolabio.games.retribution.events.deeds import Inherited
from astrolabio.games.retribution.events.goods import ItemGained, Source
from astrolabio.games.retribution.rules.inventory import has_room
from astrolabio.games.retribution.rules.obituaries import tell_heir
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Role

CARD = Card(Role.APPRENTICE)


def learns(scene: Scene) -> None:
    if lesson := CARD.use_on_target(scene):
        sheet, mentor = lesson
        sheet.mentor = mentor


def inherit(scene: Scene, dead: int, card: Card) -> None:
    sheet = scene.holder(CARD.role)
    if sheet is None or sheet.mentor != dead:
        return
    sheet.mentor = None
    tell_heir(scene, sheet.seat, Inherited(sheet.seat, card.role))
    if card.role is Role.TRAITOR:
        sheet.hunter = True
        return
    sheet.role = card.role
    sheet.uses = 0
    sheet.vote += card.vote - sheet.full_vote
    sheet.full_vote = card.vote
    if card.item and has_room(sheet):
        sheet.items += (card.item,)
        tell_heir(scene, sheet.seat, ItemGained(sheet.seat, card.item, Source.MENTOR))
