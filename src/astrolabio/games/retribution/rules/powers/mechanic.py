"""Mecánico: crafts a Herramienta for one piece less."""


def price(usual: int) -> int:
    return max(1, usual - 1)
