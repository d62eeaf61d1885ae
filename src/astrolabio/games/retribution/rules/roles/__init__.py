"""The twenty roles, one to a file. `deck.py` lists them."""
