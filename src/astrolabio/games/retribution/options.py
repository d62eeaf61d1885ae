"""What a host chooses."""

from enum import StrEnum, auto

from msgspec import Struct


class OptionalRole(StrEnum):
    """The roles that a table of fewer than 20 may do without."""

    SOLDIER = auto()
    TINKERER = auto()
    MEDIC = auto()
    MECHANIC = auto()
    ACCOUNTANT = auto()
    ROLE_RADIOLOGIST = auto()
    APPRENTICE = auto()
    SIDE_UNDERTAKER = auto()
    ROLE_UNDERTAKER = auto()
    EARLY_BIRD = auto()
    SLIPPERY = auto()
    STOWAWAY = auto()
    LUCKY = auto()
    COLLECTOR = auto()
    DISMANTLER = auto()


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    night_thread: bool = False
    # Certain to be in play. The seats left over get roles drawn at random.
    roles: tuple[OptionalRole, ...] = ()
