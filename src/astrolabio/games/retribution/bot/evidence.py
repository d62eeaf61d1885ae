"""The case for and against each player, clue by clue, from what has been said and what one knows.

A report is worth as much as whoever makes it: what backs their word, their record, and what they gain by it.
"""

from collections import Counter
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.state import Board, Player, Statement
from astrolabio.games.retribution.terms import HALF_VOTE, QUARTER_VOTE, Assertion, Cause, Power, RoleId

CERTAIN = 100.0
# From here up, there is a case against somebody and not only a hunch.
STRONG = 3.0
KEY_POWERS = (Power.CAPTAIN, Power.SIDE_RADIOLOGIST, Power.PROTECTOR)

_REPORTS = {Assertion.ALIEN: 5.0, Assertion.HUMAN: -3.0}
_OPINIONS = {Assertion.SUSPECT: 0.7, Assertion.TRUST: -0.5}
# What any amount of talk without evidence can add up to.
_MOST_GOSSIP = 1.5
_CAUGHT_LYING = 9.0

# How far a speaker is believed. On Day 1 only a Radiólogo can have found an Alien, and he would say so.
_BASELESS = 0.0
_BARE = 0.45
_CLEARED = 0.9
_BACKED_BY_A_ROLE = 1.1
_KNOWN_HUMAN = 1.4
_PER_PROVEN_REPORT = 0.25
_DISBELIEVED = -0.3
# What is left of that for somebody who accuses their own accuser.
_SELF_SERVING = 0.3
# A power and one scanner.
_MOST_REPORTS_A_DAY = 2


class Ground(StrEnum):
    """Why somebody looks better or worse. Bots put it into words with the phrases `talk.ground.<value>`."""

    SEEN_ALIEN = auto()
    SEEN_TRAITOR = auto()
    CAUGHT_SABOTAGING = auto()
    LIED = auto()
    LIED_ABOUT_ME = auto()
    REPORTED = auto()
    SUSPECTED = auto()
    SAME_ROLE = auto()
    CRIED_WOLF = auto()
    SPARED = auto()
    GAINED = auto()
    PRIVATE_CLUE = auto()

    CLEARED = auto()
    VOUCHED_FOR = auto()
    TRUSTED = auto()
    KEY_ROLE = auto()
    HANGED_AN_ALIEN = auto()


class Clue(NamedTuple):
    ground: Ground
    weight: float
    # Who else comes into it: the one who reported, the rival for a role, the victim.
    other: int | None = None


def known_sides(board: Board, me: Player | None) -> dict[int, bool]:
    sides = {death.seat: False for death in board.deaths if death.cause is Cause.MURDER}
    sides.update(dict.fromkeys(board.exposed, True))
    if me:
        sides.update({found.subject: found.alien for found in me.findings if found.alien is not None})
        sides[me.seat] = me.alien
    return sides


class Evidence:
    def __init__(self, catalog: Catalog, board: Board, me: Player | None) -> None:
        """Without `me`, it is how things look to a spectator."""
        self.catalog, self.board, self.me = catalog, board, me
        self.sides = known_sides(board, me)
        self.roles = {found.subject: found.role for found in me.findings if found.role} if me else {}
        # Saying a thing again makes it no truer.
        first: dict[object, Statement] = {}
        for said in board.statements:
            first.setdefault((said.speaker, said.assertion, said.subject, said.role), said)
        self.said = list(first.values())
        self.reports = [said for said in self.said if said.assertion in _REPORTS]
        self._reports_by: dict[int, list[Statement]] = {}
        for said in self.reports:
            self._reports_by.setdefault(said.speaker, []).append(said)
        self.claimants: dict[RoleId, list[int]] = {}
        for said in self.said:
            if said.role and said.speaker == said.subject:
                self.claimants.setdefault(said.role, []).append(said.speaker)
        self.lies = {said.speaker: said for said in self.said if self._is_false(said)}
        self._died = {death.seat: death.day for death in board.deaths}
        self._accusations = [said for said in self.reports if said.assertion is Assertion.ALIEN]
        self._seers = self._taken_for(Power.SIDE_RADIOLOGIST)
        self._undertakers = self._taken_for(Power.SIDE_UNDERTAKER)
        self._cleared = {
            said.subject
            for said in self.reports
            if said.assertion is Assertion.HUMAN
            and (said.speaker in self._seers or self.sides.get(said.speaker) is False)
        }
        self.cases: list[list[Clue]] = [[] for _ in range(board.seats)]
        # Each seat's clues added up, around 0.
        self.scores = [0.0] * board.seats
        self._weigh_talk()
        self._weigh_lies()
        self._weigh_deaths()
        if me:
            self._weigh_private_clues(me)
        self._weigh_certainties()

    def _add(self, seat: int, ground: Ground, weight: float, other: int | None = None) -> None:
        self.cases[seat].append(Clue(ground, weight, other))
        self.scores[seat] += weight

    def _is_false(self, said: Statement) -> bool:
        me, power_of = self.me, self.catalog.power_of
        if said.assertion in _REPORTS:
            alien = said.assertion is Assertion.ALIEN
            own = self._reports_by[said.speaker]
            says_both = any(
                one.subject == said.subject and one.assertion is not said.assertion for one in own
            )
            return self.sides.get(said.subject, alien) != alien or says_both
        if said.role is None:
            return False
        if me and said.subject == me.seat:
            return said.role not in (me.role, me.dealt)
        seen = self.roles.get(said.subject, said.role)
        is_only_mine = me is not None and said.role == me.dealt and self.board.roles.count(me.dealt) < 2
        return is_only_mine or (seen != said.role and power_of(seen) is not Power.APPRENTICE)

    def _rivals(self, seat: int, role: RoleId) -> list[int]:
        """Those who also claim it, where there are too few cards for all of them to be telling the truth."""
        others = [other for other in self.claimants[role] if other != seat and other not in self.lies]
        return others if len(others) >= self.board.roles.count(role) else []

    def _taken_for(self, power: Power) -> set[int]:
        """Those who claim a role with that power, and whom nobody disputes."""
        return {
            seat
            for role, seats in self.claimants.items()
            for seat in seats
            if self.catalog.power_of(role) is power and seat not in self.lies and not self._rivals(seat, role)
        }

    def credit(self, said: Statement) -> float:
        speaker, sides = said.speaker, self.sides
        if sides.get(speaker) or speaker in self.lies:
            return _DISBELIEVED
        has_a_role = any(speaker in seats for seats in self.claimants.values())
        is_too_early = said.day <= 1 and said.assertion is not Assertion.HUMAN
        if is_too_early and not has_a_role:
            return _BASELESS
        if speaker in sides:
            return _KNOWN_HUMAN
        own = self._reports_by.get(speaker, ())
        is_an_autopsy = self._died.get(said.subject, said.day) < said.day
        if speaker in (self._undertakers if is_an_autopsy else self._seers):
            credit = _BACKED_BY_A_ROLE
        elif speaker in self._cleared:
            credit = _CLEARED
        else:
            credit = _BASELESS if is_too_early else _BARE
        credit += _PER_PROVEN_REPORT * sum(map(self._is_borne_out, own))
        if sum(one.day == said.day for one in own) > _MOST_REPORTS_A_DAY + is_an_autopsy:
            credit = _BASELESS
        return credit * (_SELF_SERVING if self._hits_back(said) else 1)

    def _is_borne_out(self, report: Statement) -> bool:
        """Only an Alien counts, since anybody can call somebody human and be right."""
        return report.assertion is Assertion.ALIEN and (
            report.subject in self.sides
            or any(
                one.subject == report.subject and one.day > report.day and one.speaker not in self.lies
                for one in self._accusations
            )
        )

    def _hits_back(self, said: Statement) -> bool:
        if said.assertion not in (Assertion.ALIEN, Assertion.SUSPECT):
            return False
        earlier = takewhile(lambda one: one is not said, self._accusations)
        return any((one.speaker, one.subject) == (said.subject, said.speaker) for one in earlier)

    def _weigh_talk(self) -> None:
        gossip = [0.0] * self.board.seats
        for said in self.said:
            subject, speaker, power = said.subject, said.speaker, self.catalog.power_of(said.role)
            if said.assertion in _REPORTS:
                weight = self.credit(said) * _REPORTS[said.assertion]
                if (weight > 0) == (said.assertion is Assertion.ALIEN):
                    self._add(subject, Ground.REPORTED if weight > 0 else Ground.VOUCHED_FOR, weight, speaker)
                else:
                    self.scores[subject] += weight
            elif said.assertion in _OPINIONS:
                weight = max(0, self.credit(said)) * _OPINIONS[said.assertion]
                if abs(gossip[subject] + weight) <= _MOST_GOSSIP:
                    gossip[subject] += weight
                    self._add(subject, Ground.SUSPECTED if weight > 0 else Ground.TRUSTED, weight, speaker)
            elif power is Power.TRAITOR:
                self._add(
                    subject, Ground.REPORTED, max(0, self.credit(said)) * _REPORTS[Assertion.ALIEN], speaker
                )
            elif said.role and subject == speaker:
                if rivals := self._rivals(speaker, said.role):
                    self._add(speaker, Ground.SAME_ROLE, 4, rivals[0])
                elif power in KEY_POWERS:
                    self._add(speaker, Ground.KEY_ROLE, -1.5)

    def _weigh_lies(self) -> None:
        for liar, lie in self.lies.items():
            is_about_me = self.me is not None and lie.subject == self.me.seat
            self._add(liar, Ground.LIED_ABOUT_ME if is_about_me else Ground.LIED, _CAUGHT_LYING, lie.subject)
        accusers = {said.subject: said.speaker for said in reversed(self._accusations)}
        buried = [subject for subject in accusers if subject not in self.board.living]
        if len(buried) >= len(self.board.genes):
            # As many "Aliens" are dead as there ever were, and the game goes on.
            for subject in (subject for subject in buried if not self.sides.get(subject)):
                self._add(accusers[subject], Ground.CRIED_WOLF, 2, subject)
        for said in self._accusations:
            if said.subject in self._cleared:
                self._add(said.speaker, Ground.CRIED_WOLF, STRONG, said.subject)

    def _weigh_deaths(self) -> None:
        """Who stayed off the lynching of an Alien, and who is better off for a murder."""
        board = self.board
        hanged = [v for v in board.verdicts if v.lynched is not None]
        for verdict in [
            v for v in hanged if self.sides.get(v.lynched or 0) or self.scores[v.lynched or 0] >= STRONG
        ]:
            for voter, target in enumerate(verdict.votes):
                if target == verdict.lynched:
                    self._add(voter, Ground.HANGED_AN_ALIEN, -0.2, verdict.lynched)
                elif target is not None:
                    self._add(voter, Ground.SPARED, 0.4, verdict.lynched)
        last_votes = {verdict.day: verdict.votes for verdict in board.verdicts}
        for death in board.deaths:
            if death.cause is Cause.MURDER and death.night and death.day in last_votes:
                target = last_votes[death.day][death.seat]
                if target is not None and target in board.living:
                    self._add(target, Ground.GAINED, 0.4, death.seat)

    def _weigh_private_clues(self, me: Player) -> None:
        for lead in me.leads:
            unknown = [seat for seat in lead.seats if seat not in self.sides]
            if not any(self.sides.get(seat) for seat in lead.seats):
                for seat in unknown:
                    self._add(seat, Ground.PRIVATE_CLUE, (7 if lead.certain else 2) / len(unknown))
        reporters = Counter(said.speaker for said in self.reports if said.assertion is Assertion.HUMAN)
        for real in me.last_audit:
            if real.value % QUARTER_VOTE:
                self._add(real.voter, Ground.PRIVATE_CLUE, 5)
            elif real.value <= HALF_VOTE and real.voter not in reporters:
                self._add(real.voter, Ground.PRIVATE_CLUE, 2)

    def _weigh_certainties(self) -> None:
        for seat, alien in self.sides.items():
            if alien:
                ground = Ground.CAUGHT_SABOTAGING if seat in self.board.exposed else Ground.SEEN_ALIEN
                self._add(seat, ground, CERTAIN - self.scores[seat])
            else:
                # Somebody who is no Alien can still be the Traitor.
                self._add(seat, Ground.CLEARED, min(0, _CAUGHT_LYING - self.scores[seat]) - 6)
        for seat, role in self.roles.items():
            if self.catalog.power_of(role) is Power.TRAITOR:
                self._add(seat, Ground.SEEN_TRAITOR, CERTAIN / 4)
            else:
                self.scores[seat] -= 0.3
