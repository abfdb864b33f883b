"""`wordgame sheet`: puzzles to print."""

from collections.abc import Sequence

import click

from wordgame.cli import options
from wordgame.cli.output import note
from wordgame.cli.setter_files import read_puzzles
from wordgame.cli.setter_options import Setup, avoid_option, setter_options, used_tiles
from wordgame.cli.sheet_options import Output, sheet_options
from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.dealing.desk import Desk, SetPuzzle
from wordgame.game.dealing.paper import for_paper, from_record
from wordgame.game.dealing.records import Record
from wordgame.game.dealing.setter import Order, set_puzzles
from wordgame.game.modes import MODES, Mode
from wordgame.sheets import sentences
from wordgame.sheets.pages import as_html, as_svg, numbered
from wordgame.sheets.style import Style
from wordgame.text import counted, printable
from wordgame.words.languages import BUNDLED_LANGUAGES, list_title
from wordgame.words.sources import Source, bundled_source

_MOST_PUZZLES = 500
_HYPHENS_IN_A_CODE = 3
_ONE_PUZZLE = "An .svg file holds one puzzle. For more, write an .html file."


def _sheet_command(mode: Mode) -> click.Command:
    @click.command(mode.name, help=f"Write {mode.name} puzzles to print, with their answers.")
    @sheet_options
    @setter_options(mode, _MOST_PUZZLES)
    def command(
        output: Output, style: Style, previous: str | None, order: Order, setup: Setup
    ) -> None:
        if output.is_drawing and order.count not in (None, 1):
            raise InputError(_ONE_PUZZLE)
        before, desk = _previous_record(previous), setup.desk(with_blocks=True)
        dealt = list(set_puzzles(desk, order))  # all first, so that a seed gives `deal`'s puzzles
        puzzles = [for_paper(desk, puzzle, is_laid_out=not order.letters) for puzzle in dealt]
        _publish(desk, puzzles, before, style, output)

    return command


@click.command()
@click.option(
    "--from",
    "chosen",
    required=True,
    metavar="FILE",
    help="Print these codes or `deal --json` lines, in their order; - is standard input.",
)
@sheet_options
@avoid_option
@click.option("--seed", type=int, metavar="N", help="The same seed scrambles codes the same way.")
@options.word_list
def _from_a_file(
    chosen: str,
    output: Output,
    style: Style,
    previous: str | None,
    avoid: Sequence[str],
    seed: int | None,
    source: Source,
) -> None:
    """Write the puzzles of a file, which may be of several modes."""
    if not (records := read_puzzles(chosen, _MOST_PUZZLES)):
        raise InputError(f"Cannot use {printable(chosen)}: it holds no puzzles.")
    list_id = records[0].list_id
    if list_id in BUNDLED_LANGUAGES and not options.was_given("language") and not source.path:
        source = bundled_source(list_id)
    desk = Setup(source, seed, used_tiles(avoid)).desk(with_blocks=True)
    wanted = [record for record in records if not desk.is_used(record.puzzle)]
    if not wanted:
        raise InputError("No puzzle is left to print: all are to be avoided.")
    puzzles = [_reprinted(desk, record) for record in wanted]
    _publish(desk, puzzles, _previous_record(previous), style, output)


def _reprinted(desk: Desk, record: Record) -> SetPuzzle:
    if record.list_id != desk.index.language.list_id:
        is_bundled = record.list_id in BUNDLED_LANGUAGES
        words = list_title(record.list_id) if is_bundled else "a --dict list, with its options"
        letters = printable(record.puzzle.board.written(between=""))
        raise InputError(f"{letters} is for another word list: {words}. A sheet uses only one.")
    return for_paper(desk, from_record(desk, record), is_laid_out=record.is_laid_out)


def _previous_record(given: str | None) -> Record | None:
    """None if a file has no puzzles yet."""
    if given is None:
        return None
    if codes.looks_like_code(given) and given.count("-") >= _HYPHENS_IN_A_CODE and "." not in given:
        return Record(*codes.decode(given))
    records = read_puzzles(given)
    if not records:
        note(f"{printable(given)} holds no puzzles, so the first carries no solution.")
    return records[-1] if records else None


def _publish(
    desk: Desk, puzzles: list[SetPuzzle], previous: Record | None, style: Style, output: Output
) -> None:
    if output.is_drawing and len(puzzles) > 1:
        raise InputError(_ONE_PUZZLE)
    printed = numbered(puzzles, style, desk.index, _reprinted(desk, previous) if previous else None)
    if style.codes:
        desk.note_uncoded(puzzles)
    undefined = [clue.word for each in printed for clue in each.clues if not clue.is_a_definition]
    desk.note_words("No definition was found, so the clue is the first letter", undefined)
    output.write(as_svg(printed[0], style) if output.is_drawing else as_html(printed, style, note))
    note(printable(f"Wrote {counted(len(puzzles), 'puzzle')} to {output.path}."))
    if output.is_drawing and style.answers:
        words = printed[0].spelled(printed[0].deal.goal + printed[0].extras)
        click.echo(sentences.answers_heading(", ".join(words)))


class _Sheet(click.Group):
    """With --from there is no mode, as each puzzle in the file names its own."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if any(argument.partition("=")[0] == "--from" for argument in args):
            if args[0] in self.commands:
                raise click.UsageError("--from takes no mode: wordgame sheet --from FILE", ctx)
            with _from_a_file.make_context(ctx.info_name, args, ctx.parent) as own:
                _from_a_file.invoke(own)
            ctx.exit()
        return super().parse_args(ctx, args)


@click.group(
    cls=_Sheet,
    commands=[_sheet_command(mode) for mode in MODES.values()],
    subcommand_metavar="MODE [ARGS]... | --from FILE [ARGS]...",
    epilog="""\b
Examples:
  wordgame sheet wheel --count 5 --title 'Week 12' --output week-12.html
  wordgame sheet conundrum --words spellings.txt --clues --name-line -o unscramble.html
  wordgame sheet wheel --word snowflake --output snowflake.svg
  wordgame sheet --from chosen.jsonl --carry-solutions -o series.html
""",
)
def sheet() -> None:
    """Write puzzles to print, with their answers on pages of their own.

    Give a mode to deal new puzzles, or --from FILE to print codes or `deal --json` lines. For the
    options, see `sheet MODE --help` and `sheet --from FILE --help`.
    """
