"""The private messages that a forum's máster sends to one seat, made from that seat's own page.

None names its reader, so that a room or the Xeno Team gets one message, in which they can then talk.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from astrolabio.engine import Event
from astrolabio.forum.document import Block, Bullets, Document, Line, Paragraph, labelled, section
from astrolabio.games.retribution import events
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.rules.aboard import bridge
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power, Room
from astrolabio.games.retribution.text import terms
from astrolabio.games.retribution.text.confiding import confide
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.exports import PrivateMessage, Unsent

SeatPage = Page[Any, View]

_OF_THE_ROOM = (events.Gathered, events.Walked)
_ON_THE_CARD = (events.Dealt, events.TeamMet)


def letters(page: SeatPage, unsent: Unsent) -> Iterator[PrivateMessage]:
    view, me = page.view, page.view.me
    if me is None:
        return
    told = _since_the_last_deal(unsent)
    is_alive = me.seat in view.board.living and not page.outcome

    def was_told(*kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in told)

    needs_a_card = unsent.first or was_told(events.Dealt, events.Inherited)
    news = [confide(page, event) for event in told if not isinstance(event, _OF_THE_ROOM + _ON_THE_CARD)]
    if any(isinstance(event, events.Died) for event in unsent.events):
        news += [page.voice.say("letter.remains", seat=one.seat, items=one.items) for one in view.remains]
    if needs_a_card or news:
        title = page.voice.say("letter.card" if needs_a_card else "letter.news", phase=unsent.title)
        blocks = [
            *(_card(page, me) if needs_a_card else ()),
            *section(page.voice.say("letter.results"), Bullets(news)),
            *section(page.voice.say("letter.holdings"), Bullets(_holdings(page, me) if is_alive else [])),
            *([Paragraph(page.voice.say("letter.how"))] if needs_a_card else ()),
        ]
        yield PrivateMessage(Document(title, blocks))
    if is_alive and view.team and (unsent.first or was_told(events.TeamMet, events.TraitorJoined)):
        yield PrivateMessage(_team(page), together=True)
    if is_alive and me.room and (unsent.first or was_told(*_OF_THE_ROOM)):
        yield PrivateMessage(_room(page, me, me.room, unsent.title), together=True)


def _since_the_last_deal(unsent: Unsent) -> Sequence[Event]:
    """Of a deal that the máster has replaced before sending it, nothing is sent."""
    deals = [place for place, event in enumerate(unsent.events) if isinstance(event, events.DealtAnew)]
    private = set(map(id, unsent.private))
    return [event for event in unsent.events[max(deals, default=0) :] if id(event) in private]


def _card(page: SeatPage, me: Player) -> list[Block]:
    voice, role = page.voice, catalog_of(page.game).roles[me.role]
    blocks: list[Block] = [Paragraph(labelled(voice.name("role", me.role), role.text.in_(voice.language)))]
    if me.power is Power.BY_HAND:
        blocks.append(Paragraph(voice.say("letter.how.request")))
    if me.strain:
        blocks.append(Paragraph(labelled(voice.name("gene", me.strain), voice.say("screen.alien.hint"))))
    blocks += [Paragraph(voice.say(f"gene.{gene}.card")) for gene in me.genes]
    blocks.append(
        Paragraph(labelled(voice.say(f"letter.side.{me.side}"), voice.say(f"screen.goal.{me.side}")))
    )
    return blocks


def _holdings(page: SeatPage, me: Player) -> list[Line]:
    voice = page.voice
    lines = [
        labelled(
            voice.say("screen.vote_value"), voice.say("screen.vote_of", vote=me.vote, full=me.full_vote)
        ),
        labelled(voice.say("letter.pieces"), str(me.pieces)),
        labelled(voice.say("letter.items"), ", ".join(voice.name("item", item) for item in me.items) or "—"),
    ]
    if me.cards:
        lines.append(labelled(voice.say("letter.cards"), str(me.cards)))
    if me.free_uses:
        left = voice.say(
            "screen.uses_left", left=max(0, me.free_uses - me.uses), uses=me.free_uses, price=me.cost
        )
        lines.append(labelled(voice.say("screen.free_uses"), left))
    if page.view.personnel:
        order = ", ".join(page.names[seat] for seat in page.view.personnel)
        lines.append(labelled(voice.say("letter.personnel"), order))
    return lines


def _team(page: SeatPage) -> Document:
    voice, members = page.voice, []
    for one in page.view.comrades:
        cards = [voice.name("role", one.role), *([voice.name("gene", one.strain)] if one.strain else [])]
        members.append(labelled(page.names[one.seat], ", ".join(cards)))
    return Document(voice.say("channel.xeno"), [Bullets(members), Paragraph(voice.say("letter.team"))])


def _room(page: SeatPage, me: Player, room: Room, phase: str) -> Document:
    voice, board, company = page.voice, page.view.board, page.view.companions
    lines = [voice.say("event.gathered", room=room, seats=company)]
    in_council = not board.night and (room is Room.BRIDGE or is_away(board, me))
    if company[1:]:
        lines.append(voice.say("letter.talk.now" if in_council or board.night else "letter.talk.tonight"))
    if in_council and board.mission and room is not Room.BRIDGE:
        card = catalog_of(page.game).missions[board.mission]
        lines += [voice.say("letter.mission", mission=card.id), terms.mission_stakes(voice, card)]
        lines += [voice.say("letter.mission.plan")] if card.plans else []
        lines += [voice.say("letter.how.answer")] if card.by_hand else []
    elif in_council:
        doors = [
            bridge.ROOM_BEHIND[door]
            for door in bridge.doors(board, page.game.content)
            if door in bridge.ROOM_BEHIND
        ]
        lines.append(voice.say("letter.bridge", rooms=doors, offers=board.offers))
    return Document(voice.say("letter.room", phase=phase, room=room), list(map(Paragraph, lines)))
