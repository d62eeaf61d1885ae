"""A variant's own names for rooms, items and sides, so that the ship can be a castle.

Our sentences are written once, with our names, and are rewritten with hers as they are read. That way a
new phrase or rules page needs no marks. `grammar.toml` lists our names, and the words that agree with one.
"""
