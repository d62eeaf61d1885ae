"""The search bot's guess at its rivals. A redeal trusts old reports, and rivals do not stand still."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.moves import ACTIONS, Invade
from astrolabio.games.imperios.rules.galaxy import intelligence, species
from astrolabio.games.imperios.rules.galaxy.planets import growth
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Sounding

_INVADE = ACTIONS[Invade]
_ARMS = (Attribute.COMBATE, Attribute.FLOTA)
_USUAL_FIELDS = (*_ARMS, Attribute.CIENCIA, Attribute.ADAPTABILIDAD, Attribute.COMERCIO)
# The chance that a rival at war gains a level in each of the two in a turn.
_ARMING = 40


def bring_up_to_date(state: State, outlook: Outlook, luck: Draw) -> None:
    """It supposes that they have grown, learnt and saved about as much as its own empire."""
    own = outlook.empire
    for index, report in own.reports.items():
        planet = state.planets[index]
        if planet.owner is not None and report.owner == planet.owner:
            turns = state.turn - (report.survey.turn if report.survey else 0)
            born = turns * growth(planet, outlook.adaptabilidad, outlook.content)
            species.join(planet.population, {planet.owner: max(0, min(born, planet.size - planet.levels))})
    for seat in state.living():
        if seat != outlook.seat:
            state.empires[seat].money = max(state.empires[seat].money, own.money)
            _guess_attributes(state, outlook, seat, luck)
            _guess_knowledge(state, outlook, seat, luck)


def _guess_attributes(state: State, outlook: Outlook, seat: int, luck: Draw) -> None:
    own, levels = outlook.empire, state.empires[seat].attributes
    since = own.dossiers[seat].turn if seat in own.dossiers else 0
    for _ in range(sum(advance.turn > since for advance in own.advances)):
        levels[luck.pick(_USUAL_FIELDS)] += 1
    for met in own.soundings:
        if (met.rival, met.action) == (seat, _INVADE) and met.turn > since:
            armed = met.level + sum(luck.chance(_ARMING) for _ in range(2 * (state.turn - met.turn)))
            gap = armed - sum(levels[field] for field in _ARMS)
            levels[Attribute.COMBATE] += gap - gap // 2
            levels[Attribute.FLOTA] += gap // 2


def _guess_knowledge(state: State, outlook: Outlook, seat: int, luck: Draw) -> None:
    """A rival that has attacked knows where, and what defence it met."""
    own, rival = outlook.empire, state.empires[seat]
    raids = [raid for raid in own.raids if raid.attacker == seat]
    for raid in raids:
        intelligence.survey(state, seat, raid.planet)
    if raids:
        defence = sum(own.attributes[field] for field in _ARMS) - luck.between(0, 2)
        rival.soundings = [Sounding(outlook.seat, _INVADE, defence, raids[-1].turn)]
