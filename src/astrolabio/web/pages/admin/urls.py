from django.urls import path

from astrolabio.web.pages.admin import choices, people, public, status

urlpatterns = [
    path("admin/", status.status, name="admin"),
    path("admin/test-mail/", status.test_mail, name="test_mail"),
    path("admin/tables/<slug:table_id>/", status.stuck_table, name="admin_table"),
    path("admin/people/", people.people, name="admin_people"),
    path("admin/settings/", choices.club_settings, name="admin_settings"),
    path("admin/texts/<slug:kind>/", choices.text, name="admin_text"),
    path("legal/", public.legal_page, {"kind": "legal"}, name="legal"),
    path("privacy/", public.legal_page, {"kind": "privacy"}, name="privacy"),
    path("logo/<int:size>.png", public.logo_image, name="logo"),
    path("manifest.json", public.manifest, name="manifest"),
]
