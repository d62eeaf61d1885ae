"""Why a letter was not delivered. No message here quotes an address, since a webhook's is its password."""

from contextlib import suppress
from email.utils import parsedate_to_datetime

from django.utils import timezone

_SHORTEST_WAIT, _USUAL_WAIT, _LONGEST_WAIT = 1, 60, 86_400


class Undelivered(Exception):
    """It may get through another time."""


class AddressGone(Undelivered):
    """The service says that this address will never work again."""


class AddressMoved(Undelivered):
    def __init__(self, target: str) -> None:
        super().__init__("the address has moved")
        self.target = target


class TryLater(Undelivered):
    """The service asks for a pause. `wait` is as in a Retry-After header: seconds, or a date."""

    def __init__(self, wait: object) -> None:
        super().__init__("the service asks for a pause")
        seconds: float = _USUAL_WAIT
        with suppress(ValueError, TypeError):
            seconds = (parsedate_to_datetime(str(wait)) - timezone.now()).total_seconds()
        with suppress(ValueError):
            seconds = float(str(wait))
        self.seconds = max(_SHORTEST_WAIT, min(seconds, _LONGEST_WAIT))
