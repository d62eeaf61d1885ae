"""The order of the night and of the day, and the clock that leads from one to the other."""
