"""The rules, one file for each part of the rulebook. `night.py` and `day.py` hold the order of play."""
