"""Retribution: hidden roles aboard a starship, for 8 to 20 players."""
