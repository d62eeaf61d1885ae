"""Situations in which this release is known to give a wrong result.

A record that passes through one verifies only up to there once the rule is corrected, so games stop short.
"""


def meets_a_known_fault(game, events, earlier):
    """`events` are one step's. `earlier` holds the events and the moves so far, each move with its seat."""
    return any(_SIGNS[game](event, earlier + events[:place]) for place, event in enumerate(events))


def _imperios(event, earlier):
    if event["type"] == "negotiated":
        return any(event["offer"].get(side, {}).get("population") for side in ("gives", "asks"))
    lost_to_rebels = event["type"] == "rebellion" and event.get("deaths")
    return lost_to_rebels and {"type": "planet_emptied", "planet": event["planet"]} in earlier


def _imperium(event, earlier):
    if event["type"] != "taken_back":
        return False
    return any(past["type"] == "intrigue_played" for past in _since("round_opened", earlier))


def _retribution(event, earlier):
    match event["type"]:
        case "votes_cleared":
            return True
        case "bounced":
            return earlier[-1]["type"] == "slip"
        case "attacked":
            # A shot by a victim of Night 0.
            return event["weapon"] == "dying_shot" and _count("night_fell", earlier) <= 1
        case "died":
            votes = [
                past for past in _since("dawned", earlier) if past["type"] in ("vote_door", "vote_course")
            ]
            return not event.get("night") and any(vote["seat"] == event["seat"] for vote in votes)
        case "plan_chosen":
            # The prize may not fit in full hands.
            return event["plan"] in ("scanner", "blasters")
    return False


def _battles(event, earlier):
    return event["type"] == "mothership_lost" and event.get("scorer") is None and event.get("docked")


def _since(kind, events):
    places = [place for place, event in enumerate(events) if event["type"] == kind]
    return events[places[-1] :] if places else events


def _count(kind, events):
    return sum(event["type"] == kind for event in events)


_SIGNS = {
    "imperios": _imperios,
    "imperium": _imperium,
    "retribution": _retribution,
    "spacefactions": _battles,
}
