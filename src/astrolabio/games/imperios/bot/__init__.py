"""The bots, and what the lab counts."""
