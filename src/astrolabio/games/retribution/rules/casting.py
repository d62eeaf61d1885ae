"""Who gets each role, who is an Alien and who holds a card: the máster's choice, or else the dice's (R26)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from astrolabio.engine import Dice, Refusal
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Role
from astrolabio.games.retribution.corrections import Nature, Part
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import captain
from astrolabio.games.retribution.state import Board
from astrolabio.games.retribution.terms import Gene, Power

ACCESS_CARDS = 3


def check(catalog: Catalog, board: Board, parts: Sequence[Part]) -> None:
    """Refuses a choice that the cards in play cannot give."""
    for part in parts:
        checks.alive(board, part.seat)
        if sum(other.seat == part.seat for other in parts) > 1:
            raise Refusal(Why.CAST_TWICE, seat=part.seat)
        if part.role:
            checks.in_play(board, part.role)
        if part.alien and catalog.power_of(part.role) is Power.TRAITOR:
            raise Refusal(Why.TRAITOR_IS_HUMAN)
    chosen, cards = Counter(part.role for part in parts if part.role), Counter(board.roles)
    for role in chosen - cards:
        raise Refusal(Why.TOO_FEW_COPIES, role=role, most=cards[role])
    if Counter(part.strain for part in parts if part.strain) - Counter(board.genes):
        raise Refusal(Why.ALIENS_DO_NOT_FIT, genes=board.genes)

    traitors = len(catalog.with_power(Power.TRAITOR, (cards - chosen).elements()))
    undecided = board.seats - chosen.total() - sum(part.alien and not part.role for part in parts)
    humans = sum(
        part.nature is Nature.HUMAN or catalog.power_of(part.role) is Power.TRAITOR for part in parts
    )
    humans += max(0, traitors - sum(part.nature is Nature.HUMAN and not part.role for part in parts))
    if traitors > undecided:
        raise Refusal(Why.TRAITOR_IS_HUMAN)
    if sum(part.alien for part in parts) > len(board.genes) or board.seats - humans < len(board.genes):
        raise Refusal(Why.ALIENS_DO_NOT_FIT, genes=board.genes)
    if sum(part.card for part in parts) > ACCESS_CARDS:
        raise Refusal(Why.THREE_CARDS)


def roles(catalog: Catalog, board: Board, parts: Mapping[int, Part], dice: Dice) -> list[Role]:
    """By seat."""
    dealt = {seat: part.role for seat, part in parts.items() if part.role}
    spare = list(board.roles)
    for role in dealt.values():
        spare.remove(role)
    spare = dice.draw("roles").shuffled(spare)
    aliens = [seat for seat, part in parts.items() if part.alien]
    may_be_aliens = [
        seat
        for seat, part in parts.items()
        if part.nature is None and catalog.power_of(part.role) is not Power.TRAITOR
    ]
    # Where few seats can still be Aliens, the Traitor's card must not take one of them.
    if len(aliens + may_be_aliens) < len(board.genes) + len(catalog.with_power(Power.TRAITOR, spare)):
        aliens += may_be_aliens
    for seat in (seat for seat in aliens if seat not in dealt):
        covers = (role for role in spare if catalog.power_of(role) is not Power.TRAITOR)
        dealt[seat] = next(covers, spare[0])
        spare.remove(dealt[seat])
    spare = dice.draw("roles").shuffled(spare) if aliens else spare
    dealt |= dict(zip([seat for seat in board.living if seat not in dealt], spare, strict=True))
    return [catalog.roles[dealt[seat]] for seat in board.living]


def strains(board: Board, dealt: Sequence[Role], parts: Mapping[int, Part], dice: Dice) -> dict[int, Gene]:
    chosen = {seat: part.strain for seat, part in parts.items() if part.strain}
    genes = list((Counter(board.genes) - Counter(chosen.values())).elements())
    aliens = [seat for seat, part in parts.items() if part.nature is Nature.ALIEN]
    free = [seat for seat in board.living if parts[seat].nature is None]
    captains = [seat for seat in free if dealt[seat].power is Power.CAPTAIN]
    others = [seat for seat in free if dealt[seat].power not in (Power.CAPTAIN, Power.TRAITOR)]
    draw, wanted = dice.draw("aliens"), len(genes) - len(aliens)
    if len(others) < wanted:
        others, captains = others + captains, []
    drawn = captain.draw_aliens(draw, others, captains, wanted)
    return chosen | dict(zip(draw.shuffled(aliens + drawn) if aliens else drawn, genes, strict=True))


def card_holders(dealt: Sequence[Role], parts: Mapping[int, Part], dice: Dice) -> list[int]:
    """Those chosen, then the Captain, and then anybody."""
    chosen = [seat for seat, part in parts.items() if part.card]
    others = [seat for seat in parts if seat not in chosen]
    holders = [*chosen, *(seat for seat in others if dealt[seat].power is Power.CAPTAIN)][:ACCESS_CARDS]
    crew = [seat for seat in others if seat not in holders]
    return holders + dice.draw("cards").sample(crew, ACCESS_CARDS - len(holders))
