"""How likely each player is to be an Alien, from what has been said and what one knows."""

from collections import Counter

from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import HALF_VOTE, QUARTER_VOTE, Assertion, Cause, Power, RoleId

CERTAIN = 100.0
# From here up, there is a case against somebody and not only a hunch.
STRONG = 3.0
KEY_POWERS = (Power.CAPTAIN, Power.SIDE_RADIOLOGIST, Power.PROTECTOR)

_WEIGHTS = {Assertion.ALIEN: 5.0, Assertion.HUMAN: -3.0, Assertion.SUSPECT: 0.7, Assertion.TRUST: -0.5}
# What any amount of talk without evidence can add up to.
_MOST_GOSSIP = 1.5
_CAUGHT_LYING = 9.0


def weigh(catalog: Catalog, board: Board, me: Player | None) -> list[float]:
    """A score for each seat, around 0. Without `me`, it is how things look to a spectator."""
    sides = known_sides(board, me)
    roles = {found.subject: found.role for found in me.findings if found.role} if me else {}
    score = [0.0] * board.seats
    _weigh_statements(catalog, board, sides, _liars(catalog, board, me, sides, roles), score)
    _weigh_votes(board, sides, score)
    if me:
        _weigh_clues(board, me, sides, score)
    for seat, alien in sides.items():
        # Somebody who is no Alien can still be the Traitor.
        score[seat] = CERTAIN if alien else min(score[seat], _CAUGHT_LYING) - 6
    for seat, role in roles.items():
        score[seat] += CERTAIN / 4 if catalog.power_of(role) is Power.TRAITOR else -0.3
    return score


def known_sides(board: Board, me: Player | None) -> dict[int, bool]:
    sides = {death.seat: False for death in board.deaths if death.cause is Cause.MURDER}
    sides.update(dict.fromkeys(board.exposed, True))
    if me:
        sides.update({found.subject: found.alien for found in me.findings if found.alien is not None})
        sides[me.seat] = me.alien
    return sides


def _liars(
    catalog: Catalog, board: Board, me: Player | None, sides: dict[int, bool], roles: dict[int, RoleId]
) -> set[int]:
    liars = set()
    for said in board.statements:
        if said.assertion is Assertion.ROLE:
            seen = me.role if me and said.subject == me.seat else roles.get(said.subject, said.role)
            only_mine = (
                me and said.subject != me.seat and said.role == me.role and board.roles.count(me.role) < 2
            )
            may_have_inherited = catalog.power_of(seen) is Power.APPRENTICE and not (
                me and said.subject == me.seat
            )
            false = bool(only_mine) or (seen != said.role and not may_have_inherited)
        else:
            claimed = {Assertion.ALIEN: True, Assertion.HUMAN: False}.get(said.assertion)
            false = claimed is not None and sides.get(said.subject, claimed) != claimed
        if false:
            liars.add(said.speaker)
    return liars


def _weigh_statements(
    catalog: Catalog, board: Board, sides: dict[int, bool], liars: set[int], score: list[float]
) -> None:
    gossip = [0.0] * board.seats
    accused: dict[int, int] = {}
    # Saying a thing again makes it no truer.
    for speaker, assertion, subject, role in dict.fromkeys(
        (said.speaker, said.assertion, said.subject, said.role) for said in board.statements
    ):
        if sides.get(speaker) or speaker in liars:
            credit = -0.3
        elif speaker in sides:
            credit = 1.4
        else:
            credit = 0.4 if speaker in accused else 1.0
        if assertion in (Assertion.SUSPECT, Assertion.TRUST):
            gossip[subject] += credit * _WEIGHTS[assertion]
        elif assertion is not Assertion.ROLE:
            score[subject] += credit * _WEIGHTS[assertion]
            if assertion is Assertion.ALIEN:
                accused.setdefault(subject, speaker)
        elif catalog.power_of(role) is Power.TRAITOR:
            score[subject] += credit * 4
        elif subject == speaker and catalog.power_of(role) in KEY_POWERS:
            score[subject] -= 1.5
    for seat in range(board.seats):
        score[seat] += max(-_MOST_GOSSIP, min(_MOST_GOSSIP, gossip[seat])) + _CAUGHT_LYING * (seat in liars)

    buried = [subject for subject in accused if subject not in board.living]
    if len(buried) >= len(board.genes):
        # As many "Aliens" are dead as there ever were, and the game goes on.
        for subject in buried:
            score[accused[subject]] += 0 if sides.get(subject) else 2
    claimants = {(s.role, s.speaker) for s in board.statements if s.role and s.speaker == s.subject}
    rivals = Counter(role for role, _ in claimants)
    for role, speaker in claimants:
        score[speaker] += 4 * (rivals[role] > board.roles.count(role))


def _weigh_votes(board: Board, sides: dict[int, bool], score: list[float]) -> None:
    """Whoever stayed off the lynching of an Alien looks worse for it."""
    for verdict in board.verdicts:
        if verdict.lynched is not None and (sides.get(verdict.lynched) or score[verdict.lynched] >= STRONG):
            for voter, target in enumerate(verdict.votes):
                if target is not None:
                    score[voter] += -0.2 if target == verdict.lynched else 0.4


def _weigh_clues(board: Board, me: Player, sides: dict[int, bool], score: list[float]) -> None:
    for lead in me.leads:
        unknown = [seat for seat in lead.seats if seat not in sides]
        if unknown and not any(sides.get(seat) for seat in lead.seats):
            for seat in unknown:
                score[seat] += (7 if lead.certain else 2) / len(unknown)
    reporters = {said.speaker for said in board.statements if said.assertion is Assertion.HUMAN}
    for real in me.last_audit:
        if real.value % QUARTER_VOTE:
            score[real.voter] += 5
        elif real.value <= HALF_VOTE and real.voter not in reporters:
            score[real.voter] += 2
