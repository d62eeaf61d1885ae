"""The seven events that befall the ship, one to a file. `calendar.py` lists and draws them."""
