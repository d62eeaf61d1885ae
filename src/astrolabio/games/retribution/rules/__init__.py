"""The rules, one file for each part of the rulebook. `phases/` holds the order of play."""
