from astrolabio.tables.models.admin import Logo, Registration, SiteSettings, SiteText
from astrolabio.tables.models.desk import Desk, Dispatch, ForumPlayer, Paste, PastedPost
from astrolabio.tables.models.history import Snapshot, StoredEvent, StoredStep
from astrolabio.tables.models.moderation import Block, Measure, Reading, Report
from astrolabio.tables.models.notices import About, Address, Notice, Outgoing
from astrolabio.tables.models.people import Person, Token
from astrolabio.tables.models.results import Ladder, Rating, Result, Verdict
from astrolabio.tables.models.seasons import Entrant, Fixture, Season
from astrolabio.tables.models.seats import Bar, Replacement, Reserve, Seat, Stint
from astrolabio.tables.models.tables import Heartbeat, StoredContent, Table
from astrolabio.tables.models.talk import Message, Note
from astrolabio.tables.models.upkeep import Backup, Chore, Installation, MailFailure, ReportedProblem
from astrolabio.tables.models.variants import Experiment, LabTime, Variant

__all__ = [
    "About",
    "Address",
    "Backup",
    "Bar",
    "Block",
    "Chore",
    "Desk",
    "Dispatch",
    "Entrant",
    "Experiment",
    "Fixture",
    "ForumPlayer",
    "Heartbeat",
    "Installation",
    "LabTime",
    "Ladder",
    "Logo",
    "MailFailure",
    "Measure",
    "Message",
    "Note",
    "Notice",
    "Outgoing",
    "Paste",
    "PastedPost",
    "Person",
    "Rating",
    "Reading",
    "Registration",
    "Replacement",
    "Report",
    "ReportedProblem",
    "Reserve",
    "Result",
    "Season",
    "Seat",
    "SiteSettings",
    "SiteText",
    "Snapshot",
    "Stint",
    "StoredContent",
    "StoredEvent",
    "StoredStep",
    "Table",
    "Token",
    "Variant",
    "Verdict",
]
