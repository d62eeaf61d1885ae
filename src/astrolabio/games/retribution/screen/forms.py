"""The forms whose fields do not spell a move by themselves. The engine refuses what is malformed."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import AnyMove, ListRoles, Reorder
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.state import Guess
from astrolabio.widgets import Picks, read_fields


def read_move(form: Picks, page: GamePage) -> object:
    match form.get("type"):
        case "give":
            return _gift(form)
        case "claim":
            return _claim(form)
        case "reorder":
            return _personnel(form, page)
        case "list_roles":
            return _role_list(form, page)
        case "bid":
            form = form.changed(bids=[bid or 0 for bid in form.all("bids")])
    return read_fields(AnyMove, form)


def _gift(form: Picks) -> object:
    what = form.get("what")
    kind = {"pieces": "give_pieces", "card": "give_card"}.get(what, "give_item")
    if what != "pieces" and form.get("pieces") not in ("", "1"):
        raise Refusal(Why.ONE_AT_A_TIME)
    return read_fields(AnyMove, form.changed(type=kind, item=what))


def _claim(form: Picks) -> object:
    """One list holds both the plain assertions and the roles, which are written `role:medic`."""
    assertion, _, role = form.get("what").partition(":")
    return read_fields(AnyMove, form.changed(assertion=assertion, role=role or None))


def _personnel(form: Picks, page: GamePage) -> Reorder:
    """Whoever has a place typed beside them gets exactly that one. The others fill the gaps, in order."""
    shown = [seat for seat in dict.fromkeys(form.numbers("seat")) if seat in page.view.board.living]
    placed: dict[int, int] = {}
    for seat in shown:
        if not form.get(f"place-{seat}").strip():
            continue
        place = form.number(f"place-{seat}")
        if place is None or not 1 <= place <= len(shown):
            raise Refusal(Why.NO_SUCH_PLACE, seat=seat, last=len(shown))
        if place in placed:
            raise Refusal(Why.PLACE_TAKEN, seats=(placed[place], seat), place=place)
        placed[place] = seat
    others = (seat for seat in shown if seat not in placed.values())
    order = tuple(placed[place] if place in placed else next(others) for place in range(1, len(shown) + 1))
    if "now" in form and order == page.view.personnel:
        raise Refusal(Why.SAME_LIST)
    return Reorder(order, now="now" in form)


def _role_list(form: Picks, page: GamePage) -> ListRoles:
    named = {seat: form.get(f"role-{seat}") for seat in page.view.board.living}
    return ListRoles(
        tuple(Guess(seat, role) for seat, role in named.items() if role in page.view.board.roles)
    )
