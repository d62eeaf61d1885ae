"""What a host chooses."""

from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.games.retribution.terms import FULL_TABLE, RoleId


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    night_thread: bool = False
    # The house rule that keeps the engine room locked in the first days.
    engines_wait: bool = True
    # Certain to be in play. The seats left over get roles drawn at random.
    roles: Annotated[tuple[RoleId, ...], Meta(max_length=FULL_TABLE)] = ()
