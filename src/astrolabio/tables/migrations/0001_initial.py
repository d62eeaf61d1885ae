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
                ("muted", models.JSONField(default=list)),
                ("is_active", models.BooleanField(default=True)),
                ("is_admin", models.BooleanField(default=False)),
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
            name="Address",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("mail", "Mail"), ("push", "Push"), ("chat", "Chat")], max_length=4
                    ),
                ),
                ("target", models.CharField(max_length=1000)),
                ("label", models.CharField(max_length=254)),
                ("language", models.CharField(max_length=2)),
                ("origin", models.CharField(max_length=200)),
                (
                    "token",
                    models.CharField(
                        default=astrolabio.tables.models.tables.new_token, max_length=32, unique=True
                    ),
                ),
                ("confirmed", models.BooleanField(default=True)),
                ("enabled", models.BooleanField(default=True)),
                ("last_sent", models.DateTimeField(blank=True, null=True)),
                ("failing", models.BooleanField(default=False)),
                ("last_event", models.BigIntegerField(default=0)),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="addresses",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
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
                ("practice", models.BooleanField(default=False)),
                ("private", models.BooleanField(default=False)),
                ("hints", models.BooleanField(default=True)),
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
                ("starts_when_full", models.BooleanField(default=True)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("roll_call", models.BooleanField(default=False)),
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
                ("rewinds", models.PositiveIntegerField(default=0)),
                ("dice_counts", models.JSONField(default=dict)),
                ("step_count", models.PositiveIntegerField(default=0)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("phase", models.CharField(blank=True, max_length=50)),
                ("phase_number", models.IntegerField(default=0)),
                ("outcome", models.JSONField(blank=True, null=True)),
                ("turn_seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("deadline_hour", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("free_weekends", models.BooleanField(default=False)),
                ("phase_closes", models.DateTimeField(blank=True, null=True)),
                ("phase_seconds", models.FloatField(default=0)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("rules_failed", models.BooleanField(default=False)),
                ("deadline", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("remind_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("bots_due", models.BooleanField(default=False)),
                ("bots_claimed", models.DateTimeField(blank=True, null=True)),
                ("bots_answered", models.DateTimeField(default=django.utils.timezone.now)),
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
                (
                    "master",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="mastered",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tables.table",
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
                ("phase", models.CharField(max_length=70)),
                ("data", models.TextField()),
                ("happening", models.TextField(blank=True)),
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
                ("undone", models.BooleanField(default=False)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("left", models.BooleanField(default=False)),
                ("resigned", models.BooleanField(default=False)),
                ("missed_deadlines", models.PositiveIntegerField(default=0)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stints",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stints", to="tables.table"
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
                ("epoch", models.PositiveIntegerField()),
                ("undone", models.BooleanField(default=False)),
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
                ("label", models.CharField(blank=True, max_length=30)),
                ("answered_roll_call", models.BooleanField(default=False)),
                ("must_act", models.BooleanField(default=False)),
                ("own_moves", models.PositiveIntegerField(default=0)),
                ("sent_in", models.CharField(blank=True, max_length=80)),
                ("missed_in_a_row", models.PositiveIntegerField(default=0)),
                ("away_until", models.DateTimeField(blank=True, null=True)),
                ("bot_covers_absence", models.BooleanField(default=False)),
                ("wants_replacing", models.BooleanField(default=False)),
                (
                    "wish",
                    models.CharField(
                        blank=True,
                        choices=[("pause", "Pause"), ("resume", "Resume"), ("extend", "Extend")],
                        max_length=10,
                    ),
                ),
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
            name="Reserve",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reserves",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reserves",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Outgoing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "about",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("deadline", "Deadline"),
                            ("mention", "Mention"),
                            ("result", "Result"),
                            ("roll_call", "Roll Call"),
                            ("seated", "Seated"),
                            ("rematch", "Rematch"),
                            ("needs_you", "Needs You"),
                            ("news", "News"),
                            ("welcome", "Welcome"),
                            ("reset", "Reset"),
                        ],
                        max_length=12,
                    ),
                ),
                ("due", models.DateTimeField(db_index=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "address",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outgoing",
                        to="tables.address",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "about",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("deadline", "Deadline"),
                            ("mention", "Mention"),
                            ("result", "Result"),
                            ("roll_call", "Roll Call"),
                            ("seated", "Seated"),
                            ("rematch", "Rematch"),
                            ("needs_you", "Needs You"),
                            ("news", "News"),
                            ("welcome", "Welcome"),
                            ("reset", "Reset"),
                        ],
                        max_length=12,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen", models.BooleanField(default=False)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.table"
                    ),
                ),
            ],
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
                ("happening", models.TextField(blank=True)),
                ("by_master", models.BooleanField(default=False)),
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
        migrations.AddField(
            model_name="address",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="addresses",
                to="tables.table",
            ),
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("label", models.CharField(max_length=30)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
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
            model_name="table",
            index=models.Index(
                condition=models.Q(("bots_due", True)), fields=["bots_answered"], name="waiting_for_bots"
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
        migrations.AddConstraint(
            model_name="reserve",
            constraint=models.UniqueConstraint(fields=("table", "person"), name="one_reserve_per_person"),
        ),
        migrations.AddConstraint(
            model_name="outgoing",
            constraint=models.UniqueConstraint(
                condition=models.Q(("attempts", 0)),
                fields=("address", "table", "about"),
                name="one_unsent_of_a_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                fields=("person", "table", "about"), name="one_notice_of_a_kind"
            ),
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
