"""Imperios Alienígenas: a 4X with sealed orders and FUDGE dice."""
