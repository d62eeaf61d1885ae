"""The twenty powers, one to a file. A role is content, and names its power: see `content/roles.toml`.

Several players may hold the same power. `using.py` charges for all of them.
"""
