"""The forms whose fields do not spell a move by themselves. The engine refuses what is malformed."""

from astrolabio.games.retribution.moves import AnyMove, ListRoles, Reorder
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
    return read_fields(AnyMove, form.changed(type=kind, item=what))


def _claim(form: Picks) -> object:
    """One list holds both the plain assertions and the roles, which are written `role:medic`."""
    assertion, _, role = form.get("what").partition(":")
    return read_fields(AnyMove, form.changed(assertion=assertion, role=role or None))


def _personnel(form: Picks, page: GamePage) -> Reorder:
    """Each player has a place typed beside them. Whoever is moved to a place takes it from its holder."""
    shown = [seat for seat in form.numbers("seat") if seat in page.view.board.living]

    def rank(entry: tuple[int, int]) -> tuple[int, int]:
        old, seat = entry
        new = form.number(f"place-{seat}")
        return (old, 0) if new is None else (new, new - old)

    return Reorder(tuple(seat for _, seat in sorted(enumerate(shown, 1), key=rank)), now="now" in form)


def _role_list(form: Picks, page: GamePage) -> ListRoles:
    named = {seat: form.get(f"role-{seat}") for seat in page.view.board.living}
    return ListRoles(
        tuple(Guess(seat, role) for seat, role in named.items() if role in page.view.board.roles)
    )
