"""`wordgame export` and `wordgame import`."""

from pathlib import Path

import click

from wordgame.cli.launch import open_records
from wordgame.cli.output import note
from wordgame.errors import WordgameError
from wordgame.store import transfer
from wordgame.text import counted, printable

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command(epilog="\b\nExample:\n  wordgame export my-games.db")
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def export(file: Path, force: bool) -> None:
    """Write all your rounds, cards, friends, settings and words to one file."""
    if not file.parent.is_dir():
        raise WordgameError(f"Cannot write {file}: there is no folder {file.parent}.")
    with open_records() as lobby:
        profile = lobby.profile
        if file.resolve() == profile.database.path.resolve():
            raise WordgameError(f"{file} is the game's own database. Give another name.")
        rounds = transfer.export(profile.database, profile.words, file, replace=force)
    note(printable(f"Wrote {counted(rounds, 'round')}, and all the rest, to {file}."))


@click.command("import", epilog="\b\nExample:\n  wordgame import my-games.db")
@click.argument("file", type=_FILE)
def import_(file: Path) -> None:
    """Add what an exported file holds to what you have. Nothing is lost or doubled."""
    with open_records() as lobby:
        rounds, cards, words, is_whole = transfer.take_in(
            lobby.profile.database, lobby.profile.words, file
        )
    added = counted(rounds, "round"), counted(cards, "card"), counted(words, "word")
    note("Added {}, {} and {} of your own.".format(*added))
    if not is_whole:
        raise WordgameError(f"Part of {file} is damaged, and was left out. Export it again.")
