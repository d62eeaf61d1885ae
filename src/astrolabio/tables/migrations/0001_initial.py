import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import astrolabio.tables.models.tables


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Person",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("name", models.CharField(max_length=30)),
                ("login", models.CharField(blank=True, max_length=200, null=True, unique=True)),
                ("joined", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredContent",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=50)),
                ("data_format", models.PositiveIntegerField()),
                ("data", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=astrolabio.tables.models.tables.new_table_id,
                        max_length=10,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=50)),
                ("title", models.CharField(blank=True, max_length=60)),
                ("private", models.BooleanField(default=False)),
                (
                    "invitation",
                    models.CharField(
                        default=astrolabio.tables.models.tables.new_token, max_length=32, unique=True
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("gathering", "Gathering"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                        ],
                        default="gathering",
                        max_length=10,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended", models.DateTimeField(blank=True, null=True)),
                ("players", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("options_format", models.PositiveIntegerField()),
                ("position", models.JSONField(blank=True, null=True)),
                ("rules_version", models.PositiveIntegerField(default=0)),
                ("seed", models.CharField(blank=True, max_length=64)),
                ("bot_seed", models.CharField(blank=True, max_length=64)),
                ("state", models.TextField(blank=True)),
                ("state_format", models.PositiveIntegerField(default=0)),
                ("epoch", models.PositiveIntegerField(default=0)),
                ("dice_counts", models.JSONField(default=dict)),
                ("step_count", models.PositiveIntegerField(default=0)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("phase", models.CharField(blank=True, max_length=50)),
                ("phase_number", models.IntegerField(default=0)),
                ("outcome", models.JSONField(blank=True, null=True)),
                ("turn_seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("phase_started", models.DateTimeField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("bots_due", models.BooleanField(db_index=True, default=False)),
                ("post_count", models.PositiveIntegerField(default=0)),
                ("hidden_post_count", models.PositiveIntegerField(default=0)),
                (
                    "content",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, to="tables.storedcontent"
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hosted",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("key", models.CharField(blank=True, max_length=100)),
                ("data", models.TextField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="steps", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("step", models.PositiveIntegerField()),
                ("phase", models.CharField(max_length=70)),
                ("audience", models.BigIntegerField()),
                ("data_format", models.PositiveIntegerField()),
                ("data", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("step", models.PositiveIntegerField()),
                ("phase", models.CharField(max_length=70)),
                ("data_format", models.PositiveIntegerField()),
                ("data", models.BinaryField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snapshots",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=30)),
                ("must_act", models.BooleanField(default=False)),
                ("own_moves", models.PositiveIntegerField(default=0)),
                ("last_seen_event", models.BigIntegerField(default=0)),
                ("read", models.JSONField(default=dict)),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="tables.table"
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.CharField(max_length=70)),
                ("number", models.PositiveIntegerField(blank=True, null=True)),
                ("audience", models.BigIntegerField()),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("phase", models.CharField(blank=True, max_length=70)),
                ("text", models.TextField(blank=True)),
                ("searchable", models.TextField(blank=True)),
                ("key", models.CharField(blank=True, max_length=100)),
                ("hidden", models.BooleanField(default=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.storedevent",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("text", models.TextField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="tables.seat"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "key"), name="one_note_per_key")],
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                fields=["status", "private", "-created"], name="tables_tabl_status_2ea1c8_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="storedstep",
            index=models.Index(fields=["table", "seat", "key"], name="tables_stor_table_i_d99060_idx"),
        ),
        migrations.AddConstraint(
            model_name="storedstep",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_step_per_number"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_seat_per_number"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "person"), name="one_seat_per_person"),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["table", "key"], name="tables_mess_table_i_ee59fa_idx"),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_post_per_number"),
        ),
    ]
