"""Médico: crafts a Botiquín for half its pieces."""


def price(usual: int) -> int:
    return (usual + 1) // 2
