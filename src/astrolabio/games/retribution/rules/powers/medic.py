"""Médico: crafts a Botiquín for half its pieces."""

MEDKIT_PRICE = 3
