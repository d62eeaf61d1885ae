import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import astrolabio.tables.models.tables


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0011_variants"),
    ]

    operations = [
        migrations.CreateModel(
            name="Desk",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="desk",
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("language", models.CharField(max_length=10)),
                ("markup", models.CharField(max_length=10)),
                ("longest", models.PositiveIntegerField(default=0)),
                ("told_until", models.BigIntegerField(default=-1)),
                ("bystanders", models.JSONField(default=list)),
            ],
        ),
        migrations.AddField(
            model_name="table",
            name="brought_dice",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="takes_brought_dice",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Dispatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("recipients", models.JSONField()),
                ("together", models.BooleanField(default=False)),
                ("subject", models.TextField()),
                ("texts", models.JSONField()),
                ("step", models.PositiveIntegerField()),
                ("phase", models.CharField(max_length=70)),
                ("copied", models.JSONField(default=list)),
                ("sent", models.BooleanField(default=False)),
                ("undone", models.BooleanField(default=False)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="dispatches",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="ForumPlayer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=50)),
                ("other_names", models.JSONField(default=list)),
                (
                    "link",
                    models.CharField(
                        default=astrolabio.tables.models.tables.new_token, max_length=32, unique=True
                    ),
                ),
                ("on_site", models.BooleanField(default=False)),
                ("told_until", models.BigIntegerField(default=-1)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="forum_players",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="forum_players",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Paste",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("phase", models.CharField(max_length=70)),
                ("in_thread", models.BooleanField()),
                ("typed", models.BooleanField(default=False)),
                ("repeated", models.PositiveIntegerField(default=0)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pastes", to="tables.table"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="PastedPost",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("in_thread", models.BooleanField()),
                ("author", models.TextField(blank=True)),
                ("text", models.TextField(blank=True)),
                ("forum_id", models.TextField(blank=True)),
                ("time", models.TextField(blank=True)),
                ("order", models.BigIntegerField(blank=True, null=True)),
                ("number", models.BigIntegerField(blank=True, null=True)),
                ("edited", models.BooleanField(default=False)),
                ("lost_markup", models.BooleanField(default=False)),
                ("edited_text", models.TextField(blank=True)),
                ("wording", models.CharField(max_length=32)),
                ("may_hold_a_vote", models.BooleanField(default=False)),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("sure", models.BooleanField(default=False)),
                ("may_be_a_repeat", models.BooleanField(default=False)),
                ("as_orders", models.BooleanField(default=False)),
                ("settled", models.JSONField(default=dict)),
                ("phase", models.CharField(blank=True, max_length=70)),
                ("seen_in", models.CharField(max_length=70)),
                (
                    "bound",
                    models.CharField(
                        blank=True, choices=[("first", "First"), ("last", "Last")], max_length=5
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("played", "Played"), ("dismissed", "Dismissed")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("step", models.PositiveIntegerField(blank=True, null=True)),
                ("lines", models.JSONField(default=list)),
                (
                    "paste",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="posts", to="tables.paste"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pasted_posts",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "indexes": [
                    models.Index(
                        fields=["table", "in_thread", "seen_in"], name="tables_past_table_i_173f55_idx"
                    )
                ],
            },
        ),
    ]
