"""What happens at the club's tables."""

from tests.released.maker import internals
from tests.released.maker.club import GUEST, Member
from tests.released.maker.rehearsals import SETUPS, seed_named

DAY = 86_400


def rehearsed_game(club, name, take):
    players, preset, options = take.setup
    table = club.open(name, take.game, players, preset=preset, options=options).fill(
        range(players), take.seed
    )
    match = take.match()
    steps = match.record().moves
    table.follow(steps[: len(steps) // 2])
    table.talk()
    if not take.finished:
        table.whisper()
    table.follow(steps[len(steps) // 2 :])
    assert table.state()["prompt"] == match.prompt.id, name


def rewound_games(club):
    for game, setups in SETUPS.items():
        players, preset, options = setups[0]
        table = club.open(f"{game}-rewound", game, players, preset=preset, options=options)
        table.fill(range(players))
        for dice in ({"keep_dice": "on"}, {}):
            while len(internals.phases_of(table.id)) < 3:
                table.play_by_hints(1)
            table.play_by_hints(2)
            table.console("rewind", phase=internals.phases_of(table.id)[1], **dice)
        table.play_by_hints(6)


def eventful_game(club):
    """Every happening of a table with a máster. Seats change hands before anybody has done anything."""
    table = club.open("spacefactions-eventful", "spacefactions", 4, turn_seconds=DAY).fill(range(4))
    newcomer, next_master = club.members["Member 22"], club.members["Member 23"]
    for member in (newcomer, next_master, club.members["Member 20"]):
        table.form(member, "reserve")
    table.form(table.seats[1], "replace-me")
    table.console("replace", seat=1, person=newcomer.id)
    table.seats[1] = newcomer
    table.play_by_hints(20)
    table.form(table.seats[0], "away", days=3)
    table.form(table.seats[0], "away", days=0)
    table.console("extend", seconds=3_600)
    table.console("pause")
    table.console("pause", resume="on")
    table.console("preview")
    table.console("close", prompt=table.state()["prompt"])
    table.play_by_hints(2)
    with internals.broken_rules("spacefactions"):
        table.master.browser.post(f"/tables/{table.id}/console/close/", {"prompt": table.state()["prompt"]})
    table.master.browser.get("/")
    table.console("pause", resume="on")
    table.talk()
    thread = table.master.api(f"/tables/{table.id}/messages")["messages"]
    table.form(table.master, "hide", number=next(post["place"] for post in thread if post["author"]))
    table.form(table.seats[2], "note", key="draft:thread", text="a medio escribir")
    table.form(table.seats[2], "replace-me")
    table.console("hand-over", person=next_master.id)
    table.master = next_master
    table.console("pause")


def game_with_no_master(club):
    """A clock with a calendar, a missed deadline, an absence, a host's correction and a majority's wishes."""
    host = club.members["Member 1"]
    calendar = {"clock": 2 * DAY, "hour": 21, "zone": "Europe/Madrid", "free_weekends": "on"}
    options = {"options.turn_limit": 9}
    table = club.open_by_form(
        "imperios-hosted", host, "/games/imperios/new/", players=3, **calendar, **options
    )
    table.fill(range(3)).play_by_hints(9)
    table.form(table.seats[2], "away", days=30)
    internals.pass_deadline(table.id)
    table.console("correct", correction='{"type": "extend_limit"}')
    table.talk()
    for wish in ("extend", "pause"):
        for seat in (0, 1):
            table.form(table.seats[seat], "wish", wish=wish)
    table.form(table.seats[2], "wish", wish="resume")


def called_off_games(club):
    """The only finished table with a máster's private message, which release 1 wrongly makes public."""
    table = club.open("imperium-called-off", "imperium", 3, preset="quick", turn_seconds=DAY).fill(range(3))
    table.console("replace", seat=2)
    del table.seats[2]
    table.console("news", target="http://127.0.0.1:9/news")
    table.play_by_hints(8)
    table.whisper()
    table.console("end", winner=[1])
    table.say(table.seats[0])
    rematch = club.open_by_form("imperium-rematch", table.seats[0], f"/tables/{table.id}/rematch/")
    rematch.seats[0] = table.seats[0]


def practice_game(club):
    table = club.open("imperios-practice", "imperios", 2, role="practice")
    table.console("rename", seat=1, name="Forum member 2")
    table.seats[0] = club.master
    table.play_by_hints(7)


def guests_games(club):
    """A private game against a bot, and one that she has resigned."""
    guest = club.members[GUEST] = Member(GUEST)
    form = {"nickname": GUEST, "players": 2, "bots": 1, "private": "on"}
    for name in ("imperium-guest", "spacefactions-guest"):
        table = club.open_by_form(
            name, guest, f"/games/{name.partition('-')[0]}/new/", **form, **_OPTIONS[name]
        )
        if not guest.token:
            guest.ask_for_token()
        table.seats[0] = guest
        table.play_by_hints(8)
        table.form(guest, "note", key="notes", text="Sin cuenta, pero con cuaderno.")
    guest.api(f"/tables/{table.id}/resign", {})


_OPTIONS = {"imperium-guest": {"options.goal": 8}, "spacefactions-guest": {"options.last_round": 20}}


def gathering_table(club):
    options = {"night_thread": True, "roles": ["lucky", "medic"]}
    table = club.open(
        "retribution-gathering", "retribution", 9, options=options, bots=2, hints=False, turn_seconds=DAY
    )
    table.fill(range(3)).say(table.seats[0])
    table.form(club.master, "roll-call")
    table.form(table.seats[1], "present")
    table.form(club.master, "schedule", starts_at="2999-01-01T21:00")


def games_from_a_position(club, position, players):
    tool = {"path": "/games/imperios/tools/referee/", "position": position, "open_table": "on"}
    running = club.open_by_form("imperios-from-position", club.master, master=club.master, **tool)
    running.fill(range(players), seed_named("position")).play_by_hints(15)
    club.open_by_form("imperios-awaiting-position", club.master, master=club.master, **tool)


def games_with_packs(club):
    for game, setups in SETUPS.items():
        players = setups[0][0]
        club.open(f"{game}-pack", game, players).fill(range(players)).play_by_hints(24)


def addresses(club):
    """Before the games, so that their notices wait in the outbox."""
    member = club.members["Member 1"]
    member.form("/notices/change/", kind="mail", target="member1@club.example")
    member.form("/notices/change/", kind="chat", target="http://127.0.0.1:9/member1")
    member.form("/notices/change/", wanted=["turn", "result"])
    member.browser.get("/")
    internals.confirm_addresses()
