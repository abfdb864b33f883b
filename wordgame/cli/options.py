"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordgame.errors import InputError
from wordgame.words.folding import kept_letters
from wordgame.words.loading import Source
from wordgame.words.marks import LEVELS

Command = Callable[..., Any]


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def level(help_text: str = "Only the words of this level.") -> Callable[[Command], Command]:
    return click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help=help_text)


def centre(help_text: str) -> Callable[[Command], Command]:
    return click.option("--centre", "--center", "centre", metavar="LETTER", help=help_text)


def min_length(default: int | None, help_text: str) -> Callable[[Command], Command]:
    return click.option(
        "--min", "min_length", type=click.IntRange(1), default=default, metavar="N", help=help_text
    )


no_plurals = click.option("--no-plurals", is_flag=True, help="No plurals or verb forms in -s.")
offensive = click.option("--offensive", is_flag=True, help="Include offensive words.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
plain = click.option("--plain", is_flag=True, help="Play in lines of text, not the full screen.")


def word_list(command: Command) -> Command:
    """Adds --dict and its companions, and hands them to the command as one `source`."""

    @click.option(
        "--dict",
        "path",
        type=click.Path(readable=False),
        metavar="FILE",
        help="Use your own word list.",
    )
    @click.option("--keep-names", is_flag=True, help="Keep the list's capitalised entries.")
    @click.option(
        "--keep-letters", metavar="LETTERS", help="Accented letters that are tiles of their own."
    )
    @wraps(command)
    def with_source(
        path: str | None, keep_names: bool, keep_letters: str | None, **options: Any
    ) -> Any:
        if path is None:
            if keep_names or keep_letters:
                raise InputError("--keep-names and --keep-letters go with --dict FILE.")
            return command(source=Source(), **options)
        if not path:
            raise InputError("--dict needs the name of a file.")
        if options.get("level") or options.get("no_plurals"):
            raise InputError(
                "--level and --no-plurals cannot be used with --dict: "
                "your own list has no levels, and its plurals are not marked."
            )
        whole_path = str(Path(path).absolute())
        source = Source(whole_path, keep_names, kept_letters(keep_letters or ""))
        return command(source=source, **options)

    return with_source
