from django.urls import path

from astrolabio.web.pages.club import members, moderation, reporting, seasons

urlpatterns = [
    path("club/", members.members, name="club"),
    path("club/ratings/", members.ratings, name="ratings"),
    path("club/ratings/<slug:game_id>/", members.ratings, name="ratings"),
    path("club/ratings/<slug:game_id>/rebuild/", members.rebuild, name="rebuild_ratings"),
    path("club/seasons/", seasons.seasons, name="seasons"),
    path("club/seasons/new/<slug:game_id>/", seasons.new_season, name="new_season"),
    path("club/seasons/<int:season_id>/", seasons.season, name="season"),
    path("club/seasons/<int:season_id>/change/", seasons.change, name="change_season"),
    path("club/seasons/<int:season_id>/forum/", seasons.for_a_forum, name="season_forum"),
    path("people/<int:person_id>/", members.profile, name="profile"),
    path("people/<int:person_id>/challenge/", members.challenge, name="challenge"),
    path("people/<int:person_id>/block/", members.block, name="block"),
    path("people/<int:person_id>/moderate/", moderation.take_measure, name="take_measure"),
    path("account/page/", members.hide_page, name="hide_page"),
    path("tables/<slug:table_id>/report/", reporting.report, name="report"),
    path("moderation/", moderation.queue, name="moderation"),
    path("moderation/<slug:report_id>/", moderation.review, name="review"),
]
