"""`wordgame sheet`: puzzles to print."""

from pathlib import Path
from random import Random

import click

from wordgame.cli.output import note, open_index
from wordgame.cli.own_words import player_words
from wordgame.cli.rule_options import setter_options
from wordgame.errors import InputError, WordgameError
from wordgame.files import write_file
from wordgame.game.dealing.setter import Setter
from wordgame.game.modes import MODES, Mode
from wordgame.game.rules import RuleOptions
from wordgame.play.dailies import reserved
from wordgame.sheets.pages import MOST_TITLE, Printed, as_html, as_svg
from wordgame.text import counted, printable
from wordgame.words.player_words import PlayerWords
from wordgame.words.sources import Source

_MOST_PUZZLES = 500


def _sheet_command(mode: Mode) -> click.Command:
    @click.command(mode.name, help=f"Write {mode.name} puzzles to print, with their answers.")
    @click.option(
        "--output",
        "-o",
        required=True,
        type=click.Path(dir_okay=False, readable=False, path_type=Path),
        help="FILE.html for a sheet, or FILE.svg for a drawing of one puzzle.",
    )
    @click.option("--title", default="", metavar="TEXT", help="The heading of each page.")
    @click.option("--bonus", is_flag=True, help="List the bonus words among the answers too.")
    @click.option("--force", is_flag=True, help="Replace the file if it exists.")
    @setter_options(mode, _MOST_PUZZLES)
    def command(
        output: Path,
        title: str,
        bonus: bool,
        force: bool,
        count: int | None,
        words: tuple[str, ...],
        asked: RuleOptions,
        letters: str | None,
        centre: str | None,
        seed: int | None,
        source: Source,
    ) -> None:
        is_drawing = output.suffix.lower() == ".svg"
        _check(output, title, force)
        are_several = count not in (None, 1) or (not letters and len(set(words)) > 1)
        if is_drawing and are_several:
            raise InputError("An .svg file holds one puzzle. For more, write an .html file.")
        index = open_index(source)
        blocked = PlayerWords(blocked=player_words(index, source).blocked)
        setter = Setter(index, asked, blocked, Random(seed), note, reserved(index))
        deals = setter.puzzles(count, words, letters, centre)
        puzzles = [
            Printed(deal.laid_out(index, setter.rng) if letters else deal, setter.code(deal))
            for deal in deals
        ]
        page = as_svg(puzzles[0], title) if is_drawing else as_html(puzzles, title, bonus=bonus)
        try:
            write_file(output, page.encode(), replace=force)
        except FileExistsError:
            raise _exists_already(output) from None
        except OSError as error:
            raise WordgameError(f"Cannot write {output}: {error.strerror or error}.") from error
        note(printable(f"Wrote {counted(len(puzzles), 'puzzle')} to {output}."))
        if is_drawing:
            answers = [answer.word for _, part in puzzles[0].answers(bonus) for answer in part]
            click.echo(f"Answers: {', '.join(answers)}")

    return command


def _check(output: Path, title: str, force: bool) -> None:
    if output.suffix.lower() not in (".html", ".htm", ".svg"):
        raise InputError("--output must end in .html or .svg. For a PDF, print the .html file.")
    if len(title) > MOST_TITLE:
        raise InputError(f"The title has {len(title):,} characters, and the limit is {MOST_TITLE}.")
    if not output.parent.is_dir():
        raise WordgameError(f"Cannot write {output}: there is no folder {output.parent}.")
    if output.exists() and not force:
        raise _exists_already(output)


def _exists_already(output: Path) -> WordgameError:
    return WordgameError(f"{output} exists already. To replace it, give --force.")


@click.group(
    commands=[_sheet_command(mode) for mode in MODES.values()],
    epilog="""\b
Examples:
  wordgame sheet wheel --count 5 --title 'Week 12' --output week-12.html
  wordgame sheet wheel --word snowflake --output snowflake.svg
""",
)
def sheet() -> None:
    """Write puzzles to print, with their answers on pages of their own."""
