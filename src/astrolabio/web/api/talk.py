"""The thread and the channels."""

from datetime import datetime
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from astrolabio.engine import THREAD
from astrolabio.tables.play.visit import Visit
from astrolabio.web.api.access import PROBLEMS, answer, visit_of
from astrolabio.web.api.play import Accepted
from astrolabio.web.pages.play.screen_page import page_of, voice_of
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.web.pages.talk.sending import send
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
    prompt: str | None = Field(
        None, description="The table's. A vote in the text then lands on no later phase."
    )
    despite_doubt: bool = Field(
        False, description="Send it with no vote if it is unclear whether it casts one."
    )


class Posted(Accepted):
    move: dict[str, Any] | None = Field(description="The vote that the text cast or withdrew.")
    note: str | None = Field(description="Says so if the text has a vote that does not count in its channel.")


@router.get("/tables/{slug:table_id}/channels", response={200: list[ChannelInfo], **PROBLEMS})
def channels(request: HttpRequest, table_id: str) -> HttpResponse:
    panel = _panel(visit_of(request, table_id), Picks())
    return answer(
        [
            {"id": tab.channel, "title": panel.title(tab), "writable": tab.writable, "messages": tab.total}
            for tab in panel.channels
        ]
    )


@router.get("/tables/{slug:table_id}/messages", response={200: Messages, **PROBLEMS})
def messages(
    request: HttpRequest, table_id: str, channel: str = THREAD, first: int | None = None
) -> HttpResponse:
    """A page of messages from the `first` place on, or else the last page."""
    panel = _panel(visit_of(request, table_id), Picks().changed(channel=channel, posts=first))
    if all(tab.channel != channel for tab in panel.channels):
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


@router.post("/tables/{slug:table_id}/messages", response={200: Posted, **PROBLEMS})
def post(request: HttpRequest, table_id: str, sent: NewMessage) -> HttpResponse:
    """A vote in the text is played with it. One that is unclear is refused, and the message with it."""
    visit = visit_of(request, table_id)
    ballot = send(
        visit,
        sent.channel,
        sent.text,
        sent.key,
        prompt=sent.prompt,
        to=sent.to,
        despite_doubt=sent.despite_doubt,
    )
    return answer({"key": sent.key, "move": ballot.move, "note": ballot.note or None})


def _panel(visit: Visit, picks: Picks) -> TalkPanel:
    own = visit.looking(visit.reader)
    return TalkPanel(visit, voice_of(own), picks, None if visit.table.gathering else page_of(own, picks))
