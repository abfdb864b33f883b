"""`wordgame friends`: the league, and who is in it."""

import sys
from datetime import datetime

import click

from wordgame.cli import options
from wordgame.cli.launch import open_records
from wordgame.cli.output import json_line, note, write
from wordgame.errors import InputError
from wordgame.game.daily import FIRST_DAY
from wordgame.game.rivals import challenges
from wordgame.game.rivals.race import Result
from wordgame.plain.lines import say_table
from wordgame.play import news
from wordgame.play.friends import UNNAMED
from wordgame.text import listed


@click.group(
    invoke_without_command=True,
    epilog="""\b
Examples:
  wordgame friends add < chat.txt
  wordgame friends --date 2026-12-25
  wordgame friends merge Bobby Bob
""",
)
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="A past day."
)
@options.as_json
@click.option("--plain", is_flag=True, hidden=True, expose_value=False)
@click.pass_context
def friends(ctx: click.Context, day: datetime | None, as_json: bool) -> None:
    """Show the day's table, the month's league, and your record against each friend."""
    if ctx.invoked_subcommand:
        return
    with open_records() as lobby:
        today = lobby.profile.today
        chosen = day.date() if day else today
        if day and not FIRST_DAY <= chosen <= today:
            raise InputError(f"The league runs from {FIRST_DAY} to today, {today}.")
        if as_json:
            month = {row.name: row for row in lobby.friends.month(chosen)}
            for name, record in lobby.friends.head_to_head().items():
                results = {result.value: record[result] for result in Result}
                points = month[name].points if name in month else 0
                write(json_line(name=name or None, **results, points=points))
        elif lobby.friends.names():
            say_table(click.echo, news.day_table(lobby, chosen))
            for table in news.month_table(lobby, chosen), news.head_to_head_table(lobby):
                click.echo()
                say_table(click.echo, table)
        else:
            note("No friends yet. Give their messages to: wordgame friends add")


@friends.command()
@click.argument("text", nargs=-1)
def add(text: tuple[str, ...]) -> None:
    """Take every challenge in TEXT, or in standard input, such as a whole group chat."""
    chat = " ".join(text)
    if not text and sys.stdin:
        if sys.stdin.isatty():
            note("Paste the chat, and then end the input with Ctrl+D (on Windows, Ctrl+Z).")
        content = sys.stdin.buffer.read(challenges.MOST_TYPED + 1)
        # A challenge is ASCII, and all else is passed over, so the encoding does not matter.
        chat = content.decode("latin-1")
    with open_records() as lobby:
        click.echo(lobby.friends.take(chat).describe())


@friends.command()
@click.argument("name")
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Call a friend by another name. Their later challenges follow it."""
    with open_records() as lobby:
        old = lobby.friends.named(name)
        note(f"{old or UNNAMED} is now {lobby.friends.rename(old, new_name)}.")


@friends.command()
@click.argument("name")
@click.argument("other")
def merge(name: str, other: str) -> None:
    """Count NAME's results as OTHER's: they are one person."""
    with open_records() as lobby:
        old, kept = lobby.friends.named(name), lobby.friends.named(other)
        if not kept:
            old, kept = kept, old
        lobby.friends.merge(old, kept)
        note(f"{old or UNNAMED} is now {kept}. To undo that, use: wordgame friends split")


@friends.command()
@click.argument("name")
def split(name: str) -> None:
    """Undo merge and rename: results go by the names that they were sent under."""
    with open_records() as lobby:
        names = lobby.friends.split(friend := lobby.friends.named(name))
        note(f"{friend or UNNAMED} is now {listed([each or UNNAMED for each in names])}.")


@friends.command()
@click.argument("name")
def remove(name: str) -> None:
    """Leave a friend out of the league and of your rounds, from now on."""
    with open_records() as lobby:
        lobby.friends.remove(friend := lobby.friends.named(name))
        note(f"Removed {friend or UNNAMED}. To undo that, use: wordgame friends restore")


@friends.command()
@click.argument("name")
def restore(name: str) -> None:
    """Undo remove."""
    with open_records() as lobby:
        lobby.friends.restore(friend := lobby.friends.named(name, removed=True))
        note(f"Restored {friend or UNNAMED}.")
