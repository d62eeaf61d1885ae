"""What the Xeno Team does by night, and what anybody leaves said for their death."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.powers import soldier
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import Gene, Item
from astrolabio.games.retribution.text.orders.speaker import Deed
from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

_CERTAIN = 100


def kill(words: Words) -> list[Deed]:
    me, aliens, known = words.me, words.speaker.aliens, words.speaker.victim
    if words.clause.on_death or _names_a_blaster(words):
        return shoot(words)
    if me.hunter and (words.clause.holds(Kind.ROLE) or not me.alien):
        return hunt(words)
    tokens = words.naming(Kind.SEAT)

    def is_the_killer(token: Token) -> bool:
        is_a_comrade = set(token.values(Kind.SEAT)) <= set(aliens) and not words.follows(token, "to")
        return words.follows(token, "doer") or (is_a_comrade and (len(tokens) > 1 or known is not None))

    killers = [seat for token in filter(is_the_killer, tokens) for seat in token.values(Kind.SEAT)]
    victims = [seat for token in tokens if not is_the_killer(token) for seat in token.values(Kind.SEAT)]
    if not victims and (killers or not words.left_over):
        victims = [known] if known is not None and (killers or words.say("me")) else words.seats()
        victims = [seat for seat in victims if seat not in killers]
    if not killers and not words.say("me") and (words.speaker.volunteer is not None or words.clause.corrects):
        killers = [seat for seat in (words.speaker.volunteer, words.speaker.killer) if seat is not None][:1]
    words.say("doer", "use")
    return [
        _kill(words, victim, killer) for victim in dict.fromkeys(victims) for killer in killers or [me.seat]
    ]


def _kill(words: Words, victim: int, killer: int) -> moves.Kill:
    return moves.Kill(victim, None if killer == words.me.seat else killer)


def killer(words: Words) -> list[Deed]:
    """As in "va Bruno" and "lo hago yo", once the victim is known."""
    victim = words.speaker.victim
    if victim is None or not words.me.alien or words.clause.holds(Kind.ROOM):
        return []
    seats = words.take(Kind.SEAT)
    words.say("go", "kill")
    if not seats and not words.left_over and words.say("me", "subject"):
        seats = [words.me.seat]
    seats = [seat for seat in seats if seat in words.speaker.aliens] or seats
    return [_kill(words, victim, seat) for seat in seats]


def hunt(words: Words) -> list[Deed]:
    if words.me.alien and not words.me.hunter:
        return role_list(words)
    words.say("use", "power", "kill", "hunt", "of_role")
    seats, roles = words.seats(), _in_play(words, words.take(Kind.ROLE))
    if seats and not roles and words.me.hunter:
        raise Refusal(Why.NAME_THE_ROLE)
    return [moves.Hunt(seat, role) for seat in seats for role in roles]


def _in_play(words: Words, roles: list[str]) -> list[str]:
    return [role for role in roles if role in words.board.roles] or roles


def role_list(words: Words) -> list[Deed]:
    """Names and roles by turns, whichever comes first."""
    seats = words.naming(Kind.SEAT)
    roles = words.naming(Kind.ROLE)
    if not seats or not roles:
        return []
    in_order = sorted((*seats, *roles), key=lambda token: token.start)
    pairs = list(zip(in_order[::2], in_order[1::2], strict=False))
    if len(seats) != len(roles) or any((one in seats) == (other in seats) for one, other in pairs):
        raise Refusal(Why.BAD_ROLE_LIST)
    guesses = []
    for seat, role in zip(seats, roles, strict=True):
        meant = _in_play(words, role.values(Kind.ROLE))
        if len(meant) > 1 or len(seat.values(Kind.SEAT)) > 1:
            words.unsure(Why.ORDER_NEAR_MISS, word=(role if len(meant) > 1 else seat).text)
        guesses.append(Guess(seat.values(Kind.SEAT)[0], meant[0]))
    words.say("use", "personnel")
    return [moves.ListRoles(tuple(guesses))]


def shoot(words: Words) -> list[Deed]:
    if words.clause.on_death or words.clause.has("aim"):
        return aim(words)
    if Gene.ASSASSIN in words.me.genes or not words.speaker.guns:
        words.say("use", "ability", "kill")
        return [moves.Shoot(seat) for seat in words.seats()] if _only_a_blaster(words) else []
    # Anybody else's Bláster fires only at their death.
    words.unsure(Why.BLASTER_IS_NOT_USED)
    return aim(words)


def blaster(words: Words) -> list[Deed]:
    """As in "uso el Bláster contra Eva"."""
    return shoot(words) if _names_a_blaster(words) else []


def _names_a_blaster(words: Words) -> bool:
    return any(Item.BLASTER in token.values(Kind.ITEM) for token in words.tokens)


def _only_a_blaster(words: Words) -> bool:
    return words.take(Kind.ITEM) in ([], [Item.BLASTER])


def _guns(words: Words) -> list[int]:
    named = [gun for gun, word in enumerate(("own", "first", "second")) if words.say(word)]
    return named or list(words.speaker.guns) or [soldier.OWN_GUN]


def aim(words: Words) -> list[Deed]:
    words.say("use", "shoot", "kill", "choose", "go", "doer")
    if not _only_a_blaster(words):
        return []
    guns, seats = _guns(words), words.seats()
    return [moves.Aim(gun, seat) for seat in seats for gun in guns]


def unload(words: Words) -> list[Deed]:
    return [moves.Aim(gun, None) for gun in _guns(words)] if words.take(Kind.ITEM) == [Item.BLASTER] else []


def damage(words: Words) -> list[Deed]:
    names_the_hull = words.say("hull")
    is_plain = not words.clause.has("kill", "sabotage", "engine") and not words.clause.holds(Kind.SEAT)
    if not (names_the_hull or (is_plain and words.me.genes)):
        return []
    words.say("use", "ability", "craft")
    words.take(Kind.NUMBER)
    return [moves.DamageHull()]


def sabotage(words: Words) -> list[Deed]:
    if not words.say("engine") and not (Gene.TECHNOPHOBE in words.me.genes and not words.clause.has("kill")):
        return []
    words.say("use", "ability")
    return [moves.SabotageEngine(forced=_CERTAIN in words.take(Kind.NUMBER) or words.say("forced"))]


def own_ability(words: Words) -> list[Deed]:
    """As in "uso mi habilidad"."""
    named = words.take(Kind.ABILITY)
    if not (words.say("ability") or named) or not words.clause.has("use"):
        return []
    genes = [gene for gene in words.me.genes if gene in named or not named]
    if not named:
        words.unsure()
    seats = words.seats()
    shots: list[Deed] = [moves.Shoot(seat) for seat in seats if Gene.ASSASSIN in genes]
    others: dict[Gene, Deed] = {Gene.DESTROYER: moves.DamageHull(), Gene.TECHNOPHOBE: moves.SabotageEngine()}
    return shots if seats else [others[gene] for gene in genes if gene in others]


def adopt(words: Words) -> list[Deed]:
    if not words.me.hunter:
        return []
    words.say("ability")
    return [moves.Adopt(gene) for gene in words.take(Kind.ABILITY)]


def bequeath(words: Words) -> list[Deed]:
    """The access card goes to a successor, and an Alien's abilities to an heir."""
    me, clause = words.me, words.clause
    card, abilities = words.say("card"), words.say("ability")
    is_named = words.say("successor", "heir")
    if not (is_named or ((card or abilities) and (clause.on_death or clause.has("leave")))):
        return []
    words.say("give", "leave", "go", "doer", "choose")
    seats = words.seats()
    if card and not (is_named or clause.on_death):
        return [deed for seat in seats for deed in (moves.NameSuccessor(seat), moves.GiveCard(seat))]
    if not (card or abilities):
        abilities = me.alien and all(seat in words.speaker.aliens for seat in seats)
        abilities &= clause.has("heir") or not me.cards
        card = not abilities or bool(me.cards)
    return [
        *(map(moves.NameSuccessor, seats) if card else ()),
        *(map(moves.NameHeir, seats) if abilities else ()),
    ]
