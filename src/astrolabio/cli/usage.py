"""Typer's own help and complaints, in the system's language. It has no translations of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer import TyperException
from typer.core import TyperCommand, TyperGroup

from astrolabio.cli.output import reject
from astrolabio.tables.upkeep.speech import say, system_voice

_LABELS = (
    "ARGUMENTS_PANEL_TITLE",
    "OPTIONS_PANEL_TITLE",
    "COMMANDS_PANEL_TITLE",
    "DEFAULT_STRING",
    "REQUIRED_LONG_STRING",
)


class Command(TyperCommand):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(self, ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate_labels(self, ctx)
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        self.subcommand_metavar = say("usage.command")
        _write_usage(self, ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate_labels(self, ctx)
        super().format_help(ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _complaints_translated():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _complaints_translated():
            return super().invoke(ctx)


def _write_usage(command: Command | Group, ctx: Any, formatter: Any) -> None:
    command.options_metavar = say("usage.options")
    formatter.write_usage(ctx.command_path, " ".join(command.collect_usage_pieces(ctx)), say("usage.usage"))


def _translate_labels(command: Command | Group, ctx: Any) -> None:
    # Slow to import, and needed only for help.
    from typer import rich_utils

    for label in _LABELS:
        setattr(rich_utils, label, say(f"usage.{label}"))
    if (option := command.get_help_option(ctx)) is not None:
        option.help = say("help.help")


@contextmanager
def _complaints_translated() -> Iterator[None]:
    """The English of each phrase under `typer` is a piece of one of Typer's messages."""
    try:
        yield
    except TyperException as error:
        voice, failed = system_voice(), getattr(error, "ctx", None)
        # With no arguments at all, the help has been shown and there is no message.
        if voice.language == "en" or failed is None or not (message := error.format_message()):
            raise
        for key, phrase in voice.phrases.items():
            if key.startswith("typer."):
                message = message.replace(phrase.en, phrase.in_(voice.language))
        reject(f"{message}\n{say('usage.try', command=failed.command_path)}")
