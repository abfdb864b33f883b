"""`wordgame name`."""

import click

from wordgame.cli.launch import open_records
from wordgame.cli.output import note
from wordgame.errors import InputError
from wordgame.game.rivals.rival import MOST_NAME, clean_name
from wordgame.text import quoted


@click.command(epilog="\b\nExamples:\n  wordgame name Sam\n  wordgame name ''")
@click.argument("typed", metavar="[NAME]", nargs=-1)
def name(typed: tuple[str, ...]) -> None:
    """Show or set the name that your challenges carry."""
    wanted = " ".join(" ".join(typed).split())
    if clean_name(wanted) != wanted:
        raise InputError(f"A name is up to {MOST_NAME} printable characters, not {quoted(wanted)}.")
    with open_records() as lobby:
        if typed:
            lobby.profile.set_name(wanted)
        if lobby.profile.settings.name:
            click.echo(lobby.profile.settings.name)
        else:
            note("Your challenges carry no name.")
