"""A resolved turn as `--json` prints it. It does not depend on how the orders were worded."""

from astrolabio.games.imperios.events import ActionResolved, InitiativeRolled
from astrolabio.games.imperios.referee.position.writing import named_order, planet_labels, species_names
from astrolabio.games.imperios.referee.turn import Resolution
from astrolabio.games.imperios.rules.galaxy.planets import total_importance
from astrolabio.games.imperios.state import State


def summary(resolution: Resolution) -> dict[str, object]:
    closed, outcome = resolution.closed, resolution.closed.outcome
    events = [entry.event for entry in resolution.entries]
    actions = sorted((e for e in events if isinstance(e, ActionResolved)), key=lambda action: action.index)
    initiative = next((event.order for event in events if isinstance(event, InitiativeRolled)), ())
    names = [empire.name for empire in closed.empires]
    return {
        "turn": resolution.turn,
        "initiative": [names[seat] for seat in initiative],
        "actions": {
            name: [_action(action, resolution) for action in actions if action.empire == seat]
            for seat, name in enumerate(names)
        },
        **_galaxy(closed),
        "next": None if outcome else _galaxy(resolution.next.state),
        "outcome": outcome
        and {"winners": [names[seat] for seat in outcome.winners], "reason": outcome.reason},
    }


def _action(action: ActionResolved, resolution: Resolution) -> dict[str, object]:
    roll, brought = action.roll, (action.empire, action.index) in resolution.brought
    rolled = (
        {"dice": roll.dice, "total": roll.total, "difficulty": roll.difficulty, "brought": brought}
        if roll
        else {}
    )
    return {"order": named_order(action.order, resolution.closed), "result": action.result, **rolled}


def _galaxy(state: State) -> dict[str, object]:
    species = species_names(state)
    return {
        "empires": {
            empire.name: {
                "money": empire.money,
                "importance": total_importance(state, seat),
                "attributes": dict(sorted(empire.attributes.items())),
            }
            for seat, empire in enumerate(state.empires)
        },
        "planets": {
            label: {
                "owner": None if planet.owner is None else species[planet.owner],
                "population": {species[kind]: levels for kind, levels in sorted(planet.population.items())},
            }
            for label, planet in zip(planet_labels(state), state.planets, strict=True)
        },
    }
