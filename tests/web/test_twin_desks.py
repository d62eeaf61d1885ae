"""At two forum tables that differ in one secret, the thread and an uninformed seat are sent the same."""

from itertools import islice

import pytest
from msgspec.structs import replace

from astrolabio.conformance import Trial
from astrolabio.engine import Onlooker
from astrolabio.engine.codec import canonical, plain
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.forum.document import Document, Paragraph
from astrolabio.forum.markup.writers import in_every_format
from astrolabio.tables.desk import opening
from astrolabio.tables.desk.outgoing.dispatches import THREAD
from astrolabio.tables.desk.outgoing.pages import ForumPages
from astrolabio.tables.play import moves
from astrolabio.tables.store.storage import history, runner_of
from astrolabio.widgets.exports import exports_of
from tests.tables.desk.helpers import AtDesk
from tests.tables.helpers import key
from tests.toy.game import Vaults

# Moves, and then the close of the phase.
STEPS = 2


class Twin(AtDesk):
    def __init__(self, moment, trial, seat, monkeypatch):
        open_table = opening.open_table
        with monkeypatch.context() as patch:
            patch.setattr(
                opening, "open_table", lambda *a, **named: open_table(*a, position=moment.state, **named)
            )
            super().__init__(
                moment.game.id, [f"P{n}" for n in range(trial.players)], options=plain(trial.options)
            )
        self.seat = seat

    def received(self):
        """All that would reach the seat's player: in private, in the thread, and with whom in the open."""
        pages = ForumPages(self.roster)
        seats = {str(player.pk): seat for seat, player in pages.roster.players.items()} | {THREAD: "thread"}
        due = [(one, sorted(seats[to] for to in one.recipients)) for one in self.dispatches()]
        at_hand = exports_of(pages.runner.game).at_hand(pages.public)
        return (
            sorted(
                (str(one.texts), to if one.together else [])
                for one, to in due
                if {self.seat, "thread"} & set(to)
            ),
            {name: in_every_format(document) for name, document in at_hand.items()},
        )

    def choices(self, actor):
        return {canonical(move): move for move in runner_of(self.table).choices(actor)}

    def is_over(self, secret):
        told = history(self.table, Onlooker.MASTER)
        return self.table.finished or any(isinstance(one.event, secret.revealed_by) for one in told)


def compare_twin_desks(secret, trial, monkeypatch):
    """Returns how many times they were compared."""
    compared = 0
    for *moments, seat in islice(trial.twins(secret), 1):
        desks = one, other = [Twin(moment, trial, seat, monkeypatch) for moment in moments]
        luck = moments[0].draw("desk")
        for step in range(STEPS + 1):
            assert one.received() == other.received(), secret.name
            compared += 1
            if step == STEPS:
                break
            actor = luck.pick(runner_of(one.table).prompt.must)
            also_legal = other.choices(actor)
            common = [move for name, move in one.choices(actor).items() if name in also_legal]
            move = luck.pick(common) if common and step < STEPS - 1 else None
            for desk in desks:
                desk.do(moves.submit, move, key(), seat=actor) if move else desk.close()
            if one.is_over(secret) or other.is_over(secret):
                break
    return compared


@pytest.fixture(autouse=True)
def _same_dice(site_db, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * 2 * size)


@pytest.mark.parametrize("name", game_ids())
def test_twin_desks_send_the_same_until_the_rules_tell_them_apart(name, monkeypatch):
    game = load_game(name)
    trial = Trial(game, game.presets[-1].players, seed=3, options=game.presets[-1].options)
    assert sum(compare_twin_desks(secret, trial, monkeypatch) for secret in game.secrets) >= len(game.secrets)


def test_a_game_whose_messages_leak_fails_this_test(vaults, monkeypatch):
    view, exports = Vaults.view, type(exports_of(vaults))
    monkeypatch.setattr(
        Vaults,
        "view",
        lambda game, state, viewer: replace(view(game, state, viewer), digits=tuple(state.digits)),
    )
    monkeypatch.setattr(
        exports, "report", lambda self, page, episode: Document("Dígitos", [Paragraph(str(page.view.digits))])
    )
    with pytest.raises(AssertionError, match="digit"):
        compare_twin_desks(vaults.secrets[0], Trial(vaults, 4), monkeypatch)
