"""Moving, and the powers of the roles."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.goods.items import SCANNERS
from astrolabio.games.retribution.rules.powers import shared
from astrolabio.games.retribution.terms import Item, Power, Room
from astrolabio.games.retribution.text.orders.meanings import goods
from astrolabio.games.retribution.text.orders.speaker import Deed
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

_SEES = {
    Power.SIDE_RADIOLOGIST: "of_side",
    Power.ROLE_RADIOLOGIST: "of_role",
    Power.SIDE_UNDERTAKER: "of_side",
    Power.ROLE_UNDERTAKER: "of_role",
}
_SCANNER_OF = {"of_side": Item.SIDE_SCANNER, "of_role": Item.ROLE_SCANNER}
_UNDERTAKERS = (Power.SIDE_UNDERTAKER, Power.ROLE_UNDERTAKER)


def go(words: Words) -> list[Deed]:
    rooms: list[Room] = words.take(Kind.ROOM)
    # "Me voy del Hangar" does not say where to.
    if rooms and all(words.follows(token, "from") for token in words.naming(Kind.ROOM)):
        words.unsure()
    stays = any(
        verb.text.lower().endswith(("quedo", "sigo", "repito", "stay", "staying"))
        for verb in words.clause.verbs
    )
    if not rooms and stays and words.me.room and words.board.night and not words.clause.holds(Kind.SEAT):
        words.unsure()
        rooms = [words.me.room]
    is_for_today = not words.board.night and not words.clause.has("tonight", "tomorrow")
    if is_for_today and (words.me.power is Power.SLIPPERY or words.clause.has("slip")):
        words.say("use", "power")
        return [moves.Slip(room) for room in rooms]
    if rooms and not words.board.night:
        raise Refusal(Why.NIGHT_ONLY)
    return [moves.Go(room) for room in rooms]


def _with_power(words: Words, power: Power) -> list[Deed]:
    words.say("use", "power")
    seats = words.seats()
    if seats and words.me.power is not power:
        raise Refusal(Why.NOT_YOUR_POWER)
    return [moves.Target(seat) for seat in seats]


def protect(words: Words) -> list[Deed]:
    if words.say("me") and not words.clause.holds(Kind.SEAT) and not words.left_over[1:]:
        if not words.take(Kind.ITEM):
            words.unsure()
        return [moves.Use(Item.SHIELD)]
    return _with_power(words, Power.PROTECTOR)


def block(words: Words) -> list[Deed]:
    return _with_power(words, Power.STOWAWAY)


def learn(words: Words) -> list[Deed]:
    return _with_power(words, Power.APPRENTICE)


def look(words: Words) -> list[Deed]:
    """With the role's power or with a scanner, at the living or the dead."""
    if words.clause.holds(Kind.ITEM):
        return [deed for item in words.items() if item in SCANNERS for deed in goods.uses(words, item)]
    power, by_power = words.me.power, words.say("power")
    aspects = [aspect for aspect in _SCANNER_OF if words.say(aspect)] or list(_SCANNER_OF)
    sees_that = power is not None and _SEES.get(power) in aspects
    is_a_corpse = words.say("corpse")
    seats = words.seats() or (shared.unexamined(words.board, words.me) if is_a_corpse else [])
    words.say("use")
    scanners = [_SCANNER_OF[aspect] for aspect in aspects if _SCANNER_OF[aspect] in words.speaker.items]
    found: list[Deed] = []
    for seat in seats:
        by_scanner = [moves.Use(item, seat) for item in scanners if not by_power]
        if seat not in words.board.living and power in _UNDERTAKERS:
            found.append(moves.Examine(seat))
            if not sees_that:
                words.unsure()
        elif sees_that and power not in _UNDERTAKERS:
            may_be_the_scanner = words.clause.has("scan") or not words.board.night
            found += [moves.Target(seat), *(by_scanner if may_be_the_scanner else ())]
        else:
            found += by_scanner
            # A scanner is used up at once, and looking is not what its holder said.
            if not words.clause.has("scan"):
                words.unsure()
    if seats and not found:
        raise Refusal(Why.NOT_YOUR_POWER)
    return found


def own_power(words: Words) -> list[Deed]:
    """As in "uso mi rol con Ana", "Protector: Ana" and "elijo a Ana"."""
    me = words.me
    own_role = [token for token in words.tokens if me.role in token.values(Kind.ROLE)]
    # The Protector's role and an item share a name.
    if words.clause.has("use") and not words.clause.has("power") and words.clause.holds(Kind.ITEM):
        return []
    words.use(*own_role)
    is_labelled = words.tokens[0].is_("of_role") and words.clause.has("colon")
    if not (words.say("power", "choose") or own_role or is_labelled):
        return []
    words.say("use", "of_role")
    match me.power:
        case Power.ACCOUNTANT if words.say("use", "plan"):
            return [moves.Audit()]
        case Power.LUCKY:
            return twist(words)
        case Power.SLIPPERY if not words.board.night:
            return [moves.Slip(room) for room in words.take(Kind.ROOM)]
        case Power.SIDE_UNDERTAKER | Power.ROLE_UNDERTAKER:
            words.say("corpse")
            return [moves.Examine(seat) for seat in words.seats()]
    seats = words.seats()
    if seats and me.alien and not (own_role or words.clause.has("power")):
        return [
            *(map(moves.Target, seats) if shared.picks_a_target(words.board, me) else ()),
            *map(moves.Kill, seats),
        ]
    is_meant = shared.picks_a_target(words.board, me) or words.clause.has("power")
    return [moves.Target(seat) for seat in seats if is_meant]


def twist(words: Words) -> list[Deed]:
    words.say("use", "power")
    return [moves.Twist(side) for side in words.take(Kind.SIDE)]


def audit(words: Words) -> list[Deed]:
    if not words.say("audit") and not (
        words.me.power is Power.ACCOUNTANT and words.say("plan", "subject", "give")
    ):
        return []
    words.say("use", "power", "plan", "personnel", "look", "vote")
    return [moves.Audit()]


def reorder(words: Words) -> list[Deed]:
    """The whole list, or one name moved to its top or its bottom."""
    is_chief, current = words.me.power is Power.PERSONNEL_CHIEF, words.speaker.personnel
    top, bottom = words.say("first"), words.say("last")
    tokens = words.naming(Kind.SEAT)
    exact = [token.values(Kind.SEAT)[0] for token in tokens if not token.slip]
    order = [next((s for s in t.values(Kind.SEAT) if not t.slip or s not in exact), -1) for t in tokens]
    myself = [token for token in words.tokens if token.is_("me") and not token.is_verb]
    if len(order) > 1 and myself and words.me.seat not in order:
        order.insert(sum(token.start < myself[-1].start for token in tokens), words.me.seat)
    if len(order) == 1 and not (top or bottom):
        return []
    if not order and (top or bottom) and words.say("me"):
        order = [words.me.seat]
    if not order or not (is_chief or words.clause.has("personnel")):
        return []
    if not is_chief:
        raise Refusal(Why.NOT_YOUR_POWER)
    if any(len(token.values(Kind.SEAT)) > 1 for token in tokens):
        words.unsure()
    order = [seat for seat in order if seat in words.board.living]
    if len(set(order)) < len(order):
        raise Refusal(Why.BAD_PERSONNEL)
    rest = [seat for seat in current if seat not in order and seat in words.board.living]
    if rest and (len(order) > 1 or top == bottom):
        words.unsure(Why.LIST_LACKS, seats=rest)
    words.say("use", "power", "plant", "leave", "go", "personnel")
    paying = words.say("paying")
    if not paying and not words.board.night:
        words.unsure(Why.LIST_COSTS)
    whole = [*rest, *order] if bottom and not top else [*order, *rest]
    return [moves.Reorder(tuple(whole), now=paying or not words.board.night)]
