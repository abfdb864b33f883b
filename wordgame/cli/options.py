"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordgame.errors import InputError
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.marks import LEVELS
from wordgame.words.sources import ENGLISH_LIST, bundled_source, own_source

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


max_length = click.option(
    "--max", "max_length", type=click.IntRange(1), metavar="N", help="The longest word."
)
pattern = click.option(
    "--pattern", metavar="P", help="A dot is a letter, a star any run, [^u] a class: 'q[^u]*'."
)
blanks = click.option("--blanks", is_flag=True, help="Count the two blanks in the probability.")
no_plurals = click.option("--no-plurals", is_flag=True, help="No plurals or verb forms in -s.")
offensive = click.option("--offensive", is_flag=True, help="Include offensive words.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
plain = click.option("--plain", is_flag=True, help="Play in lines of text, not the full screen.")


def word_list(command: Command) -> Command:
    """Adds --language, --dict and its companions, and hands the command one `source`."""

    @click.option(
        "--language",
        metavar="CODE",
        help=f"{', '.join(BUNDLED_LANGUAGES)}; or the language of --dict.  [default: en]",
    )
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
    @click.option("--column", metavar="N|NAME|all", help="Where a table has its words.")
    @wraps(command)
    def with_source(
        language: str | None,
        path: str | None,
        keep_names: bool,
        keep_letters: str | None,
        column: str | None,
        **options: Any,
    ) -> Any:
        if path is None:
            if keep_names or keep_letters or column:
                raise InputError("--keep-names, --keep-letters and --column go with --dict FILE.")
            source = ENGLISH_LIST if language is None else bundled_source(language)
            return command(source=source, **options)
        if not path:
            raise InputError("--dict needs the name of a file.")
        if options.get("level") or options.get("no_plurals"):
            raise InputError(
                "--level and --no-plurals cannot be used with --dict: "
                "your own list has no levels, and its plurals are not marked."
            )
        whole_path = str(Path(path).absolute())
        source = own_source(whole_path, keep_names, keep_letters or "", language, column or "")
        return command(source=source, **options)

    return with_source


def was_given(*names: str) -> bool:
    """Whether any of these parameters was on the command line."""
    context = click.get_current_context()
    return any(context.params.get(name) is not None for name in names)
