"""Routes for games that stay on their forum."""

from django.urls import path

from astrolabio.web.views import forum, forum_tools

urlpatterns = [
    path("tables/<slug:table_id>/forum/", forum.copies, name="forum"),
    path("tables/<slug:table_id>/forum/<slug:export_id>.svg", forum.picture, name="forum_picture"),
    path("games/<slug:game_id>/tools/", forum_tools.tool, name="tool"),
    path("games/<slug:game_id>/tools/<slug:slug>/", forum_tools.tool, name="tool"),
]
