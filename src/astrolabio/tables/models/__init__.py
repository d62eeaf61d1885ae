from astrolabio.tables.models.history import Snapshot, StoredEvent, StoredStep
from astrolabio.tables.models.people import Person
from astrolabio.tables.models.tables import Heartbeat, Seat, StoredContent, Table
from astrolabio.tables.models.talk import Message, Note

__all__ = [
    "Heartbeat",
    "Message",
    "Note",
    "Person",
    "Seat",
    "Snapshot",
    "StoredContent",
    "StoredEvent",
    "StoredStep",
    "Table",
]
