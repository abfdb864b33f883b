"""The options that say where a sheet goes, and how it looks."""

from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from wordgame.cli import options
from wordgame.cli.options import Command
from wordgame.errors import InputError, WordgameError
from wordgame.files import write_file
from wordgame.sheets.style import MOST_TITLE, PER_PAGE, Style
from wordgame.text import printable

_HIGHEST_NUMBER = 99_999


class Output(NamedTuple):
    path: Path
    force: bool

    @property
    def is_drawing(self) -> bool:
        return self.path.suffix.lower() == ".svg"

    def check(self) -> None:
        if self.path.suffix.lower() not in (".html", ".htm", ".svg"):
            raise InputError("--output must end in .html or .svg. For a PDF, print the .html file.")
        if not self.path.parent.is_dir():
            raise WordgameError(f"Cannot write {self.path}: there is no folder {self.path.parent}.")
        if self.path.exists() and not self.force:
            raise self._exists_already()

    def write(self, page: str) -> None:
        try:
            write_file(self.path, page.encode(), replace=self.force)
        except FileExistsError:
            raise self._exists_already() from None
        except OSError as error:
            raise WordgameError(f"Cannot write {self.path}: {error.strerror or error}.") from error

    def _exists_already(self) -> WordgameError:
        return WordgameError(f"{self.path} exists already. To replace it, give --force.")


def _flag(name: str, help_text: str) -> Any:
    return click.option(name, is_flag=True, help=help_text)


def sheet_options(command: Command) -> Command:
    """Hands the command an `output`, a `style` and `previous`."""

    @options.together(
        click.option(
            "--output",
            "-o",
            required=True,
            type=click.Path(dir_okay=False, readable=False, path_type=Path),
            help="FILE.html for a sheet, or FILE.svg for a drawing of one puzzle.",
        ),
        _flag("--force", "Replace the file if it exists."),
        click.option("--title", default="", metavar="TEXT", help="The heading of each page."),
        click.option(
            "--per-page",
            type=click.Choice(PER_PAGE),
            help="Puzzles on a page.  [default: 1; those with one answer are listed]",
        ),
        _flag("--large", "Large print: 16 point."),
        _flag("--lower-case", "Print the puzzles' letters in lower case."),
        _flag("--name-line", "Add a line for a name and a date."),
        _flag("--clues", "Give a clue to each theme word, or else to the best word."),
        _flag("--bonus", "List the bonus words among the answers too."),
        _flag("--no-answers", "Leave off the answers."),
        _flag("--no-code", "Leave off the codes, which would show the answers."),
        _flag("--carry-solutions", "Print under each puzzle the solution to the one before."),
        click.option(
            "--previous",
            metavar="CODE|FILE",
            help="Carry solutions, beginning with this puzzle's, or that of the file's last.",
        ),
        click.option(
            "--first-number",
            type=click.IntRange(1, _HIGHEST_NUMBER),
            default=1,
            metavar="N",
            help="The number of the first puzzle.",
        ),
    )
    @wraps(command)
    def with_style(
        output: Path, force: bool, title: str, no_answers: bool, no_code: bool, **rest: Any
    ) -> Any:
        if len(title) > MOST_TITLE:
            raise InputError(
                f"The title has {len(title):,} characters, and the limit is {MOST_TITLE}."
            )
        looks = {name: rest.pop(name) for name in Style._fields if name in rest}
        looks["carry_solutions"] |= rest["previous"] is not None
        one_line = printable(" ".join(title.split()))
        style = Style(title=one_line, answers=not no_answers, codes=not no_code, **looks)
        _check(style, destination := Output(output, force))
        return command(output=destination, style=style, **rest)

    return with_style


def _check(style: Style, output: Output) -> None:
    output.check()
    if style.per_page not in (None, 1):
        if output.is_drawing:
            raise InputError("An .svg file holds one puzzle, so leave out --per-page.")
        if style.carry_solutions:
            raise InputError(
                "A solution would be on its own puzzle's page, so leave out --per-page."
            )
    if style.bonus and not style.answers:
        raise InputError("--bonus adds to the answers, which --no-answers leaves off.")
