"""For the search bot: how likely each possible set of Aliens is, given all that has been said and voted."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import exp

from astrolabio.games.retribution.bot.evidence import known_sides
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.state import Ballot, Board, Player
from astrolabio.games.retribution.terms import Assertion, Power, RoleId

# The seats of all the Aliens.
Nest = tuple[int, ...]

# How much less likely a set is, as a logarithm, for each thing that sits badly with it.
_HUMAN_LIAR = 6.0
_LIAR_WHO_MAY_BE_THE_TRAITOR = 3.0
_FRIENDLY_FIRE = 2.5
_JOINED_THE_CROWD = 0.7
_MISSION_FAILED_BY_ITSELF = 1.0
_NO_ALIEN_LIVES = 2.0


def weigh_nests(catalog: Catalog, board: Board, me: Player) -> dict[Nest, float]:
    """The chances add up to 1. Empty if the máster has made what the seat knows impossible."""
    sides = known_sides(board, me)
    known = tuple(seat for seat, alien in sides.items() if alien)
    traitors = [found.subject for found in me.findings if catalog.power_of(found.role) is Power.TRAITOR]
    unknown = [seat for seat in range(board.seats) if seat not in sides and seat not in traitors]
    evidence = _Evidence(catalog, board, me)
    nests = ((*known, *rest) for rest in combinations(unknown, max(0, len(board.genes) - len(known))))
    strains = {nest: evidence.strain(nest) for nest in nests if evidence.allows(nest)}
    least = min(strains.values(), default=0)
    weights = {nest: exp(least - strain) for nest, strain in strains.items()}
    total = sum(weights.values())
    return {nest: weight / total for nest, weight in weights.items()}


def chance_of_each(nests: dict[Nest, float], seats: int) -> list[float]:
    return [sum(chance for nest, chance in nests.items() if seat in nest) for seat in range(seats)]


def _early_votes(ballots: Sequence[Ballot], voters: int) -> set[tuple[int, int]]:
    """Voter and target, once each. A vote for somebody who is lost anyway costs a comrade nothing."""
    votes: dict[int, int | None] = {}
    early = set()
    for ballot in ballots:
        if ballot.target is not None and 2 * list(votes.values()).count(ballot.target) < voters:
            early.add((ballot.voter, ballot.target))
        votes[ballot.voter] = ballot.target
    return early


class _Evidence:
    """The crew reports truly, and Aliens seldom turn on each other."""

    def __init__(self, catalog: Catalog, board: Board, me: Player) -> None:
        self.living = set(board.living)
        self.leads = me.leads
        self.traitor = bool(catalog.with_power(Power.TRAITOR, board.roles))
        self.reports = {
            (said.speaker, said.subject, said.assertion is Assertion.ALIEN)
            for said in board.statements
            if said.assertion in (Assertion.ALIEN, Assertion.HUMAN)
        }
        claimants: dict[RoleId, set[int]] = {me.dealt: {me.seat}}
        for said in board.statements:
            if said.role and said.speaker == said.subject:
                claimants.setdefault(said.role, set()).add(said.speaker)
        # Of each of these groups, somebody is lying about their role.
        self.rivals = [seats for role, seats in claimants.items() if len(seats) > board.roles.count(role)]
        self.attacks = Counter(
            (said.speaker, said.subject)
            for said in board.statements
            if said.assertion in (Assertion.ALIEN, Assertion.SUSPECT)
        )
        self.attacks.update(_early_votes(board.ballots, len(board.living)))
        # How many lynchings each seat has voted for. Aliens have aims of their own, and join fewer.
        self.lynchings: Counter[int] = Counter()
        for day in board.verdicts:
            self.attacks.update(_early_votes(day.ballots, board.seats - day.votes.count(None)))
            if day.lynched is not None:
                self.lynchings.update(seat for seat, vote in enumerate(day.votes) if vote == day.lynched)

    def allows(self, nest: Nest) -> bool:
        named = all(not set(lead.seats).isdisjoint(nest) for lead in self.leads if lead.certain)
        return named and (self.traitor or not self.living.isdisjoint(nest))

    def strain(self, nest: Nest) -> float:
        liars = {who for who, whom, alien in self.reports if who not in nest and (whom in nest) != alien}
        liars |= {min(seats) for seats in self.rivals if seats.isdisjoint(nest) and seats.isdisjoint(liars)}
        strain = _HUMAN_LIAR * len(liars)
        if liars and self.traitor:
            strain += _LIAR_WHO_MAY_BE_THE_TRAITOR - _HUMAN_LIAR
        attacks = sum(
            self.attacks[one, other] + self.attacks[other, one] for one, other in combinations(nest, 2)
        )
        mishaps = sum(set(lead.seats).isdisjoint(nest) for lead in self.leads)
        strain += _FRIENDLY_FIRE * attacks + _MISSION_FAILED_BY_ITSELF * mishaps
        strain += _JOINED_THE_CROWD * sum(self.lynchings[seat] for seat in nest)
        return strain + _NO_ALIEN_LIVES * self.living.isdisjoint(nest)
