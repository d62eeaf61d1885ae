"""The bots. `heuristic.py` leads to the quick one, and `foresight.py` to the one that searches."""
