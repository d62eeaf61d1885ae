"""Mecánico: crafts a Herramienta for three pieces."""

TOOL_PRICE = 3
