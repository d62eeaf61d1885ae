"""Changed copies of the tuples that the state is made of."""

from typing import TypeVar

T = TypeVar("T")


def without(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    """Less the first that equals `value`, which must be there."""
    index = values.index(value)
    return values[:index] + values[index + 1 :]


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
