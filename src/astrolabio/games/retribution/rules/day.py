"""The order of the day. Between its dawn and its close, the Espabilado and the Afortunado act at once."""

from astrolabio.games.retribution.rules import (
    bridge,
    death,
    knowledge,
    missions,
    rooms,
    ship,
    victory,
    voting,
)
from astrolabio.games.retribution.rules.incidents import calendar
from astrolabio.games.retribution.rules.roles import accountant, tinkerer, traitor

DAWN = (
    ship.report,
    rooms.everybody_moves,
    knowledge.visions_arrive,
    tinkerer.makes_pieces,
    rooms.stores_give_pieces,
    rooms.lounge_gives_pieces,
    rooms.sickbay_gives_a_medkit,
    bridge.offer_destinations,
    calendar.an_incident_may_begin,
    missions.a_mission_may_begin,
)

CLOSE = (
    traitor.joins_by_his_vote,
    calendar.the_incident_ends,
    missions.the_mission_ends,
    death.the_dying_shoot,
    voting.lynching,
    death.the_dying_shoot,
    voting.the_twice_absent_leave,
    death.the_dying_shoot,
    accountant.gets_the_list,
    victory.check,
    ship.advances,
    bridge.decides,
)
