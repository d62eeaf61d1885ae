from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]

    operations = [
        migrations.RenameField("table", "options_format", "opening_format"),
        migrations.AddField("table", "record_format", models.PositiveIntegerField(default=1)),
    ]
