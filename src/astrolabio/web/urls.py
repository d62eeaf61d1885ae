from django.urls import include, path
from django.views.i18n import set_language

from astrolabio.web.views import accounts, downloads, front, moves, new_table, rules, seats, table, talk

urlpatterns = [
    path("", front.front, name="front"),
    path("healthz", front.health),
    path("language/", set_language, name="language"),
    path("lobby/", front.lobby, name="lobby"),
    path("mine/", front.my_games, name="mine"),
    path("account/", accounts.account, name="account"),
    path("account/signup/", accounts.sign_up, name="signup"),
    path("account/login/", accounts.log_in, name="login"),
    path("account/logout/", accounts.log_out, name="logout"),
    path("games/<slug:game_id>/play/", new_table.play_now, name="play_now"),
    path("games/<slug:game_id>/new/", new_table.new_table, name="new_table"),
    path("games/<slug:game_id>/rules/", rules.rules, name="rules"),
    path("games/<slug:game_id>/rules/<slug:slug>/", rules.rules, name="rules"),
    path("join/<slug:token>/", seats.invitation, name="invitation"),
    path("tables/<slug:table_id>/", table.table, name="table"),
    path("tables/<slug:table_id>/sit/", seats.sit, name="sit"),
    path("tables/<slug:table_id>/stand/", seats.stand_up, name="stand"),
    path("tables/<slug:table_id>/bots/", seats.seat_bots, name="seat_bots"),
    path("tables/<slug:table_id>/clear/", seats.clear_seat, name="clear_seat"),
    path("tables/<slug:table_id>/cancel/", seats.cancel, name="cancel"),
    path("tables/<slug:table_id>/move/", moves.move, name="move"),
    path("tables/<slug:table_id>/correct/", moves.correct, name="correct"),
    path("tables/<slug:table_id>/post/", talk.post, name="post"),
    path("tables/<slug:table_id>/preview/", talk.preview, name="preview"),
    path("tables/<slug:table_id>/hide/", talk.hide, name="hide"),
    path("tables/<slug:table_id>/read/", talk.read, name="read"),
    path("tables/<slug:table_id>/note/", talk.note, name="note"),
    path("tables/<slug:table_id>/record.json", downloads.record, name="record"),
    path("tables/<slug:table_id>/thread.html", downloads.thread, name="thread"),
    path("", include("astrolabio.web.forum_urls")),
]

handler400 = "astrolabio.web.views.errors.bad_request"
handler404 = "astrolabio.web.views.errors.not_found"
handler500 = "astrolabio.web.views.errors.server_error"
