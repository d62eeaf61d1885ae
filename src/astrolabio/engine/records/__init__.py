"""A match as data, and checking it by playing it again."""
