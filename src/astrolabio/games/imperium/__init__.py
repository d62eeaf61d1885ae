"""Imperium: deck building and worker placement, for two to four."""
