"""Routes for games that stay on their forum."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
