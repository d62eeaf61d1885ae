from django.urls import include, path
from django.views.i18n import set_language

from astrolabio.web.api import api
from astrolabio.web.pages.console import console
from astrolabio.web.pages.desk import actions, copies, desk, opening, seat_links, tools
from astrolabio.web.pages.desk.counter import views as counter
from astrolabio.web.pages.lobby import front, new_table, seats
from astrolabio.web.pages.notices import notices
from astrolabio.web.pages.people import accounts, own_data
from astrolabio.web.pages.play import attendance, downloads, moves, recap, rules, table, verify
from astrolabio.web.pages.talk import posts
from astrolabio.web.pages.variants import editor, lab, variant, workshop

at_a_table = [
    path("", table.table, name="table"),
    path("move/", moves.move, name="move"),
    path("record.json", downloads.record, name="record"),
    path("recap/", recap.recap, name="recap"),
    path("thread.html", downloads.thread, name="thread"),
    path("forum/", copies.copies, name="forum"),
    path("forum/<slug:export_id>.svg", copies.picture, name="forum_picture"),
    path("rules/", rules.table_rules, name="table_rules"),
    path("rules/<slug:slug>/", rules.table_rules, name="table_rules"),
    # Seats
    path("sit/", seats.sit, name="sit"),
    path("decline/", seats.decline, name="decline"),
    path("stand/", seats.stand_up, name="stand"),
    path("step-down/", seats.step_down, name="step_down"),
    path("reserve/", seats.reserve, name="reserve"),
    path("bots/", seats.seat_bots, name="seat_bots"),
    path("clear/", seats.clear_seat, name="clear_seat"),
    path("swap/", seats.swap, name="swap"),
    path("resize/", seats.resize, name="resize"),
    path("roll-call/", seats.roll_call, name="roll_call"),
    path("present/", seats.present, name="present"),
    path("no-shows/", seats.no_shows, name="no_shows"),
    path("schedule/", seats.schedule, name="schedule"),
    path("start/", seats.start, name="start"),
    path("cancel/", seats.cancel, name="cancel"),
    path("rematch/", seats.rematch, name="rematch"),
    # Keeping people out
    path("remove-reserve/", seats.remove_reserve, name="remove_reserve"),
    path("lift-bar/", seats.lift_bar, name="lift_bar"),
    path("renew-link/", seats.renew_invitation, name="renew_invitation"),
    # Attendance
    path("away/", attendance.away, name="away"),
    path("wish/", attendance.wish, name="wish"),
    path("resign/", attendance.resign, name="resign"),
    path("replace-me/", attendance.ask_replacement, name="ask_replacement"),
    # Talk
    path("post/", posts.post, name="post"),
    path("ballot/", posts.ballot, name="ballot"),
    path("preview/", posts.preview, name="preview"),
    path("hide/", posts.hide, name="hide"),
    path("read/", posts.read, name="read"),
    path("note/", posts.note, name="note"),
    # The desk
    path("desk/", desk.desk, name="desk"),
    path("desk/<slug:name>/", actions.act, name="at_desk"),
    # The console
    path("console/", console.console, name="console"),
    path("console/pause/", console.pause, name="pause"),
    path("console/extend/", console.extend, name="extend"),
    path("console/mark/", console.pass_mark, name="pass_mark"),
    path("console/close/", console.close, name="close_phase"),
    path("console/preview/", console.preview, name="preview_phase"),
    path("console/correct/", console.correct, name="correct"),
    path("console/rewind/", console.rewind, name="rewind"),
    path("console/replace/", console.replace, name="replace"),
    path("console/rename/", console.rename, name="rename_seat"),
    path("console/hand-over/", console.hand_over, name="hand_over"),
    path("console/end/", console.end, name="end_game"),
    path("console/news/", console.news_channel, name="table_news"),
]

of_a_variant = [
    path("", variant.variant, name="variant"),
    path("pack.zip", variant.download, name="variant_pack"),
    path("rules/", rules.variant_rules, name="variant_rules"),
    path("rules/<slug:slug>/", rules.variant_rules, name="variant_rules"),
    path("check/", variant.check, name="check_variant"),
    path("describe/", variant.describe, name="describe_variant"),
    path("delete/", variant.delete, name="delete_variant"),
    path("unlist/", variant.unlist, name="unlist_variant"),
    path("lab/", lab.lab, name="variant_lab"),
    path("lab/stop/", lab.stop, name="stop_lab"),
    path("edit/<slug:name>/", editor.section, name="variant_section"),
]

urlpatterns = [
    path("api/v1/", api.urls),
    path("tables/<slug:table_id>/", include(at_a_table)),
    path("variants/", workshop.workshop, name="workshop"),
    path("variants/new/", workshop.new, name="new_variant"),
    path("variants/<slug:variant_id>/", include(of_a_variant)),
    path("", front.front, name="front"),
    path("healthz", front.health, name="health"),
    path("language/", set_language, name="language"),
    path("lobby/", front.lobby, name="lobby"),
    path("mine/", front.my_games, name="mine"),
    path("", include("astrolabio.web.pages.club.urls")),
    path("verify/", verify.verify, name="verify"),
    path("account/", accounts.account, name="account"),
    path("account/signup/", accounts.sign_up, name="signup"),
    path("account/login/", accounts.log_in, name="login"),
    path("account/logout/", accounts.log_out, name="logout"),
    path("account/forgot/", accounts.forgot_password, name="forgot"),
    path("account/reset/<slug:code>/", accounts.reset_password, name="reset"),
    path("account/welcome/<str:code>/", accounts.welcome, name="welcome"),
    path("account/tokens/", own_data.change_tokens, name="tokens"),
    path("account/data.json", own_data.download, name="own_data"),
    path("account/delete/", own_data.delete, name="delete_account"),
    path("account/first-admin/<slug:code>/", accounts.become_first_admin, name="first_admin"),
    path("", include("astrolabio.web.pages.admin.urls")),
    path("notices/", notices.notices, name="notices"),
    path("notices/change/", notices.change, name="change_notices"),
    path("notices/confirm/<slug:token>/", notices.by_link, {"action": "confirm"}, name="confirm_address"),
    path("notices/stop/<slug:token>/", notices.by_link, {"action": "stop"}, name="stop_address"),
    path("service-worker.js", notices.service_worker, name="service_worker"),
    path("tools/votes/", counter.counter, name="counter"),
    path("tools/votes/read/", counter.read, name="counter_read"),
    path("tools/votes/count/", counter.count, name="counter_count"),
    path("games/<slug:game_id>/play/", new_table.play_now, name="play_now"),
    path("games/<slug:game_id>/new/", new_table.new_table, name="new_table"),
    path("games/<slug:game_id>/rules/", rules.rules, name="rules"),
    path("games/<slug:game_id>/rules/<slug:slug>/", rules.rules, name="rules"),
    path("games/<slug:game_id>/tools/", tools.tool, name="tool"),
    path("games/<slug:game_id>/tools/<slug:slug>/", tools.tool, name="tool"),
    path("desk/", opening.choose_game, name="desk_games"),
    path("games/<slug:game_id>/desk/", opening.new_forum_table, name="new_forum_table"),
    path("seat/<slug:link>/", seat_links.seat_link, name="seat_link"),
    path("join/<slug:token>/", seats.invitation, name="invitation"),
]

handler400 = "astrolabio.web.pages.errors.bad_request"
handler404 = "astrolabio.web.pages.errors.not_found"
handler500 = "astrolabio.web.pages.errors.server_error"
