"""Looking after a site's data: its folder, backups, migrations and health."""
