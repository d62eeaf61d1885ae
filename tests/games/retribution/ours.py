"""The ids of the rulebook's events and missions, and of their choices and plans."""

from collections import namedtuple


def _ids(ids):
    return namedtuple("Ids", ids.upper())(*ids.split())


IncidentKind = _ids("hypersleep market infection wormhole asteroids danger raiders")
Destination = _ids("junkyard astronomer aid vats resistance mercenaries deep_space")
Plan = _ids("shallow deep deepest shortcut forecast engine hull brain scanner names blasters")
Stance = _ids("sleep wake enter stay_out steady rock fire miss defend hide help_raiders work sabotage")
