from astrolabio.forum.reading.signups import SignUp
from astrolabio.forum.threads.reader import Clipping
from astrolabio.tables.console import phases
from astrolabio.tables.desk.access import desk_of
from astrolabio.tables.desk.incoming import pasting, playing, settling
from astrolabio.tables.desk.incoming.tray import Tray
from astrolabio.tables.desk.opening import ForumStyle, open_forum_table
from astrolabio.tables.desk.outgoing import dispatches
from astrolabio.tables.desk.outgoing.pages import ForumPages
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.people import accounts
from tests.forum.threads.pages import THEMES
from tests.tables.helpers import fresh, key

CREW = ("Ana", "Bruno", "Íñigo", "Eva", "Gael", "Lola", "Nuria", "Omar")


def thread_page(posts, first=10):
    """`first` is the first post's id, and the second of its minute."""
    return THEMES["XenForo 2"].page(posts, first)


def inbox_page(messages, first=10):
    return thread_page(messages, first).replace("message--post", "message--conversationMessage")


class AtDesk:
    """A forum table, and its máster at work."""

    def __init__(self, game="vaults", names=CREW[:4], style=None, master=None, **settings):
        self.master = master or accounts.name_guest("Zoe")
        signups = [name if isinstance(name, SignUp) else SignUp(name) for name in names]
        self.pk = open_forum_table(self.master, game, signups, style or ForumStyle(), **settings).pk

    @property
    def table(self):
        return fresh(self)

    @property
    def roster(self):
        return Roster(desk_of(self.table, self.master))

    @property
    def tray(self):
        return Tray(self.roster, "es")

    def do(self, action, *arguments, **named):
        return action(self.pk, self.master, *arguments, **named)

    def paste(self, text="", html="", in_thread=False):
        return pasting.paste(self.table, self.master, Clipping("x", text, html), key(), in_thread=in_thread)

    def inbox(self, *messages, first=10):
        return self.paste(html=inbox_page(messages, first))

    def thread(self, *posts, first=10):
        return self.paste(html=thread_page(posts, first), in_thread=True)

    def type(self, seat, text):
        self.do(pasting.type_order, seat, text, key())

    def waits(self):
        """Each waiting message's sender, with why it waits."""
        tray = self.tray
        return [(tray.posts[one.id].seat, one.wait) for one in tray.rehearsed.messages]

    def confirm(self):
        self.do(settling.confirm_senders, [post.pk for post in self.tray.waiting])

    def play(self):
        return playing.play_tray(self.table, self.master, self.tray.digest, "es")

    def close(self):
        self.do(phases.close_phase, self.table.prompt_id)

    def dispatches(self):
        return dispatches.current(ForumPages(self.roster))

    def due(self):
        """The text of each dispatch that is due, with its recipients' names. The thread has none."""
        players = self.roster.everybody
        return [
            ([one.name for one in players if str(one.pk) in dispatch.recipients], dispatch.texts["plain"])
            for dispatch in self.dispatches()
            if not dispatch.sent
        ]

    def send_all(self):
        dispatches.tick(self.table, self.master, [one.key for one in self.dispatches()])
