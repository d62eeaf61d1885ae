"""Two tables that differ in one secret give an uninformed seat the same pages, pings and notices."""

import json
import re

import pytest
from msgspec.structs import replace

from astrolabio.conformance import Trial
from astrolabio.conformance.secrecy.twins import common_step
from astrolabio.conformance.trial import take
from astrolabio.engine.codec import clone
from astrolabio.engine.records.record import Played
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.lobby.starting import start
from astrolabio.tables.play import moves
from astrolabio.tables.store.storage import changing, runner_of
from astrolabio.widgets.steady import digest_of
from tests.tables.helpers import DAY, fresh, guess, guests, key, say, vault_table, visit
from tests.toy.game import Dealt, Vaults
from tests.web.helpers import client_of

STEPS = 2
MOVES_TRIED = 20
# Hashes of what is compared anyway, with the table's id in them, and what the page says of the other twin.
NOISE = re.compile(
    r'(csrfmiddlewaretoken" value|data-(pulse|board|steady))="\w+"|<header class="masthead">.*?</header>'
    r'|\s*<a [^>]*id="next-table".*?</a>',
    re.DOTALL,
)


def bare(page, table):
    for_the_script = json.loads(re.search(r'id="for-the-script"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    # A drawing's own hash is noise too. The hashes of facts stay, and must not differ.
    for drawings in for_the_script.get("parts", {}).values():
        for _, html, _ in drawings:
            page = page.replace(digest_of(html), "")
    return NOISE.sub("", page).replace(table.pk, "").replace(table.invitation, "")


class Twin:
    def __init__(self, moment, options, players, seat):
        self.watcher, self.players = players[seat], players
        self.table = open_table(
            players[0], moment.game.id, len(players), options=options, position=moment.state, pace=Pace(DAY)
        )
        with changing(self.table.pk) as table:
            for number, person in enumerate(players):
                table.seats.filter(number=number).update(person=person)
            start(table)
        self.clients = client_of(self.watcher), client_of(None)

    def received(self):
        table = fresh(self.table)
        pages = [client.get(f"/tables/{table.pk}/") for client in self.clients]
        assert [page.status_code for page in pages] == [200, 200]
        notices = sorted(self.watcher.notices.filter(table=table).values_list("about", flat=True))
        return [bare(page.text, table) for page in pages], notices

    def pinged_by(self, step):
        """Whether the watcher is pinged, and whether a spectator is."""
        readers = self.watcher, None
        before = [visit(self.table, reader).pulse() for reader in readers]
        moves.submit(self.table.pk, self.players[step.seat], step.move, key())
        return [
            visit(self.table, reader).pulse() != pulse for reader, pulse in zip(readers, before, strict=True)
        ]

    def runner(self):
        """A copy of the table's game, on which to try a move."""
        runner = runner_of(fresh(self.table))
        runner.state = clone(runner.state)
        return runner


def discreet_move(secret, seat, runners_of, luck):
    """A move that both twins allow, after which the rules still keep the secret. A rival's, if possible."""
    own = None
    for _ in range(MOVES_TRIED):
        runners = [runner_of() for runner_of in runners_of]
        step = common_step(*runners, luck)
        events = [entry.event for runner in runners for entry in take(step, runner)]
        ends_it = any(runner.outcome for runner in runners)
        if (
            isinstance(step, Played)
            and not ends_it
            and not any(isinstance(e, secret.revealed_by) for e in events)
        ):
            if step.seat != seat:
                return step
            own = step
    return own


def compare_twin_tables(secret, trial, players):
    """Returns after how many moves the two tables' pings, pages and notices were compared."""
    for *moments, seat in trial.twins(secret):
        luck, compared = moments[0].draw("site"), 0
        if discreet_move(secret, seat, [moment.runner for moment in moments], luck) is None:
            continue
        one, other = (Twin(moment, trial.options, players, seat) for moment in moments)
        assert one.received() == other.received(), f"pages give away {secret.name}"
        while compared < STEPS and (step := discreet_move(secret, seat, [one.runner, other.runner], luck)):
            assert one.pinged_by(step) == other.pinged_by(step), f"pings give away {secret.name}"
            assert one.received() == other.received(), f"pages give away {secret.name}"
            compared += 1
        if compared:
            return compared
    return 0


def assert_secrets_are_kept(trial):
    players = guests(*(f"P{number}" for number in range(trial.players)))
    compared = {secret.name: compare_twin_tables(secret, trial, players) for secret in trial.game.secrets}
    assert compared
    assert [name for name, count in compared.items() if not count] == [], "no ping was compared"


@pytest.fixture(autouse=True)
def _same_dice(site_db, now, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * 2 * size)


@pytest.mark.parametrize("name", game_ids())
def test_twin_tables_look_the_same_until_the_rules_tell_them_apart(name):
    game = load_game(name)
    trial = Trial(game, game.presets[-1].players, seed=3, options=game.presets[-1].options)
    assert_secrets_are_kept(trial)


def test_no_counter_on_a_page_moves_with_the_number_of_secret_moves_and_messages(trio):
    ana, bea, cruz = trio
    pages = []
    for secrets in (1, 4):
        table = vault_table(trio)
        for _ in range(2):
            for digit in range(1, secrets + 1):
                guess(table, ana, 1, digit)
                say(table, ana, "en privado", "side:0")
            guess(table, bea, 0)
            guess(table, cruz, 0)
            say(table, ana, "en público")
        pages.append(
            [
                bare(client_of(bea).get(f"/tables/{table.pk}/?{query}").text, table)
                for query in ("", "replay=round-2")
            ]
        )
    assert pages[0] == pages[1]


def test_a_leaky_game_fails_this_test(vaults, monkeypatch):
    view = Vaults.view
    monkeypatch.setattr(
        Vaults,
        "view",
        lambda game, state, viewer: replace(view(game, state, viewer), digits=tuple(state.digits)),
    )
    with pytest.raises(AssertionError, match="pages give away digit"):
        assert_secrets_are_kept(Trial(vaults, 4))


def test_a_game_that_leaks_only_through_a_ping_fails_this_test(vaults, monkeypatch):
    apply = Vaults.apply

    def telling(game, state, seat, move, dice, log):
        apply(game, state, seat, move, dice, log)
        if sum(state.digits) % 2:
            log.announce(Dealt(0))

    monkeypatch.setattr(Vaults, "apply", telling)
    with pytest.raises(AssertionError, match="pings give away digit"):
        assert_secrets_are_kept(Trial(vaults, 4))


def test_a_later_secret_for_which_no_ping_is_compared_fails_this_test(vaults, monkeypatch):
    (digit,) = vaults.secrets
    never = replace(digit, name="never", alter=lambda state, seat, draw: False)
    monkeypatch.setattr(Vaults, "secrets", (digit, never))
    with pytest.raises(AssertionError, match=r"(?s)no ping was compared.*never"):
        assert_secrets_are_kept(Trial(vaults, 4))
