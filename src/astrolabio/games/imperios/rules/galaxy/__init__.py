"""Planets: where they stand, who lives on them, and what is known of them."""
