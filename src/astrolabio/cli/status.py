"""`astrolabio status`."""

from typing import TYPE_CHECKING

import typer

from astrolabio.cli.output import CHECK_FAILED, JsonFlag, local_time, print_json
from astrolabio.cli.site import DataOption, site
from astrolabio.tables.upkeep.speech import say, system_voice

if TYPE_CHECKING:
    from astrolabio.tables.admin.status import Status


def status(data: DataOption = None, as_json: JsonFlag = False) -> None:
    with site(data) as (folder, _):
        from astrolabio.tables.admin.problems import problems_in
        from astrolabio.tables.admin.status import look
        from astrolabio.tables.upkeep.identity import require_own_folder

        require_own_folder(folder)
        found = look()
    problems = [problem.sentence for problem in problems_in(found, system_voice())]
    (_print_json if as_json else _print_text)(found, problems)
    if problems:
        raise typer.Exit(CHECK_FAILED)


def _print_json(found: "Status", problems: list[str]) -> None:
    from astrolabio.tables.upkeep.daily_backups import file_of

    backup = found.last_backup
    print_json(
        {
            "version": found.version,
            "people": found.people,
            "tables": found.tables,
            "last_backup": backup and {"file": str(file_of(backup)), "made": backup.made},
            "problems": problems,
        }
    )


def _print_text(found: "Status", problems: list[str]) -> None:
    from astrolabio.tables.admin.status import facts

    labelled = facts(found, system_voice())
    for label, value in labelled.items():
        typer.echo(f"{label.ljust(max(map(len, labelled)))}  {value}")
    stuck = [f"{one.id}, {one.title}: {say(f'stuck.{one.cause}')}" for one in found.stuck]
    _print_list(say("status.stuck"), stuck)
    _print_list(
        say("status.mail_failures"), [f"{local_time(one.at)}: {one.reply}" for one in found.mail_failures]
    )
    _print_list(say("status.problems", count=len(problems)), problems)
    if not problems:
        typer.echo(f"\n{say('status.well')}")


def _print_list(heading: str, items: list[str]) -> None:
    if items:
        typer.echo("\n- ".join([f"\n{heading}:", *items]))
