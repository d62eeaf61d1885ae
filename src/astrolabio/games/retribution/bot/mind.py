"""What a bot makes of its view."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from zlib import crc32

from msgspec.structs import replace

from astrolabio.games.retribution.bot.evidence import KEY_POWERS, STRONG, Evidence
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.terms import Assertion, Power, RoleId, Side
from astrolabio.games.retribution.view import View


class Mind:
    def __init__(self, view: View, catalog: Catalog) -> None:
        assert view.me is not None, "a bot has a seat"
        self.view = view
        self.board = view.board
        self.me = view.me
        self.catalog = catalog
        self.content = catalog.content
        self.xeno = view.me.side is Side.XENO

    def hunch(self, about: object) -> float:
        """A random number from 0 to 1 that stays the same all phase, so that the bot does not dither."""
        return self.mood(f"{self.me.seat} {self.me.dealt} {self.me.strain}{about}")

    def mood(self, about: object) -> float:
        """A hunch that every bot at the table shares, since it comes of public facts alone."""
        seed = f"{' '.join(self.board.ranks)} {self.board.turn} {about}"
        return crc32(seed.encode()) * 2654435761 % 2**32 / 2**32

    def can_use(self, power: Power) -> bool:
        return self.me.power is power and self.me.can_use_power

    def in_play(self, power: Power) -> list[RoleId]:
        return self.catalog.with_power(power, self.board.roles)

    @property
    def power_is_free(self) -> bool:
        return not self.me.next_cost

    @cached_property
    def suspicion(self) -> list[float]:
        """The crew weighs all it knows. The other side needs to know how things look from outside."""
        return (Evidence(self.catalog, self.board, None) if self.xeno else self.case).scores

    @cached_property
    def case(self) -> Evidence:
        """What it argues from. On the other side, it reasons as an innocent who has found nothing out."""
        innocent = (
            replace(self.me, strain=None, findings=(), leads=(), last_audit=()) if self.xeno else self.me
        )
        return Evidence(self.catalog, self.board, innocent)

    @cached_property
    def friends(self) -> tuple[int, ...]:
        return self.view.team.members if self.view.team else (self.me.seat,)

    @cached_property
    def strangers(self) -> list[int]:
        return [seat for seat in self.board.living if seat not in self.friends]

    @cached_property
    def reports(self) -> Counter[int]:
        """How many alignments of the living each player has reported, which marks out the seers."""
        findings = (Assertion.ALIEN, Assertion.HUMAN)
        died = {death.seat: death.day for death in self.board.deaths}
        return Counter(
            said.speaker
            for said in self.board.statements
            if said.assertion in findings and died.get(said.subject, said.day) >= said.day
        )

    @cached_property
    def roles(self) -> dict[int, RoleId]:
        """Each seat's role as seen, or else as claimed."""
        claimed = {said.subject: said.role for said in self.board.statements if said.role}
        return claimed | {found.subject: found.role for found in self.me.findings if found.role}

    def prime_suspect(self, among: Iterable[int] | None = None) -> int | None:
        seats = self.strangers if among is None else among
        return max(seats, key=lambda seat: self.suspicion[seat] + self.hunch(seat), default=None)

    def has_a_case(self) -> bool:
        return any(self.suspicion[seat] >= STRONG for seat in self.strangers)

    def pillar(self, among: Iterable[int] | None = None) -> int | None:
        """Whom the crew can least afford to lose."""

        def worth(seat: int) -> float:
            key_role = self.catalog.power_of(self.roles.get(seat)) in KEY_POWERS
            return 1.5 * self.reports[seat] + 2 * key_role - self.suspicion[seat] / 2 + self.hunch(seat)

        return max(self.strangers if among is None else among, key=worth, default=None)
