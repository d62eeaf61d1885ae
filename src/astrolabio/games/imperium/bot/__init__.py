"""The heuristic bot, and what the search bot and the lab need to know of Imperium."""
