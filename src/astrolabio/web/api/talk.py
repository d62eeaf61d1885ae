"""The thread and the channels."""

from datetime import datetime

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from astrolabio.engine import THREAD
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.talk import posting
from astrolabio.web.api.access import PROBLEMS, answer, caller, visit_of
from astrolabio.web.api.play import Accepted
from astrolabio.web.pages.play.screen_page import page_of, voice_of
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.widgets import Picks

router = Router(tags=["talk"])


class ChannelInfo(Schema):
    id: str
    title: str
    writable: bool
    messages: int


class Said(Schema):
    place: int = Field(description="Among the messages of this channel that the caller can read, from 1.")
    seat: int | None
    author: str | None = Field(description="Null for the referee.")
    at: datetime
    text: str
    hidden: bool


class Messages(Schema):
    messages: list[Said]
    total: int


class NewMessage(Schema):
    text: str
    key: str
    channel: str = THREAD
    to: list[int] = Field([], description="The seats that a máster writes to.")


@router.get("/tables/{slug:table_id}/channels", response={200: list[ChannelInfo], **PROBLEMS})
def channels(request: HttpRequest, table_id: str) -> HttpResponse:
    panel = _panel(visit_of(request, table_id), Picks())
    return answer(
        [
            {"id": tab.channel, "title": panel.title(tab), "writable": tab.writable, "messages": tab.total}
            for tab in panel.tabs
        ]
    )


@router.get("/tables/{slug:table_id}/messages", response={200: Messages, **PROBLEMS})
def messages(
    request: HttpRequest, table_id: str, channel: str = THREAD, first: int | None = None
) -> HttpResponse:
    """A page of messages from the `first` place on, or else the last page."""
    panel = _panel(visit_of(request, table_id), Picks().changed(channel=channel, posts=first))
    if panel.tab.channel != channel:
        raise Http404
    said = []
    for place, message in enumerate(panel.excerpt.messages, panel.excerpt.first):
        post = panel.post(message, plain=True)
        if place >= (first or 0):
            text = post.html.striptags() if post.is_event else post.source
            author = None if post.is_event else post.author
            said.append(
                {
                    "place": place,
                    "seat": post.seat,
                    "author": author,
                    "at": post.at,
                    "text": text,
                    "hidden": post.hidden,
                }
            )
    return answer({"messages": said, "total": panel.excerpt.total})


@router.post("/tables/{slug:table_id}/messages", response={200: Accepted, **PROBLEMS})
def post(request: HttpRequest, table_id: str, sent: NewMessage) -> HttpResponse:
    """The text is only text here: a vote is sent as a move."""
    visit_of(request, table_id)
    posting.post(table_id, caller(request), sent.channel, sent.text, sent.key, to=sent.to)
    return answer({"key": sent.key})


def _panel(visit: Visit, picks: Picks) -> TalkPanel:
    own = visit.looking(visit.reader)
    return TalkPanel(visit, voice_of(own), picks, None if visit.table.gathering else page_of(own, picks))
