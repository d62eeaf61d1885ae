"""The order of the day. Between its dawn and its close, the Espabilado and the Afortunado act at once."""

from astrolabio.games.retribution.rules import ending, knowledge, missions, voting
from astrolabio.games.retribution.rules.aboard import bridge, rooms, ship
from astrolabio.games.retribution.rules.by_hand import answers
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.incidents import calendar, closing
from astrolabio.games.retribution.rules.powers import accountant, tinkerer, traitor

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
    answers.requests_are_filed,
    closing.the_incident_ends,
    missions.the_mission_ends,
    death.the_dying_shoot,
    voting.lynching,
    death.the_dying_shoot,
    voting.the_twice_absent_leave,
    death.the_dying_shoot,
    accountant.gets_the_list,
    ending.check,
    ship.advances,
    bridge.decides,
)
