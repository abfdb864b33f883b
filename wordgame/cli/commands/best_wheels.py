"""`wordgame best-wheels`."""

from dataclasses import asdict

import click

from wordgame.cli import options
from wordgame.cli.output import json_line, open_index, watching, write
from wordgame.text import counted
from wordgame.words.marks import Level
from wordgame.words.solving import wheels
from wordgame.words.sources import Source


@click.command(epilog="\b\nExample:\n  wordgame best-wheels --top 10 --min 4 --level standard")
@options.min_length(3, "The shortest word.  [default: 3]")
@click.option("--top", default=1, metavar="N", show_default=True, help="Ties are kept.")
@click.option("--size", default=9, metavar="N", show_default=True, help="Letters in a wheel.")
@options.level()
@options.word_list
@options.as_json
def best_wheels(
    min_length: int, top: int, size: int, level: Level | None, source: Source, as_json: bool
) -> None:
    """Find the wheels that hold the most words."""
    index = open_index(source)
    with watching("Trying every wheel") as watcher:
        best = wheels.best_wheels(
            index, size=size, min_length=min_length, top=top, level=level, report=watcher.progress
        )
    for wheel in best:
        if as_json:
            write(json_line(**asdict(wheel)))
        else:
            words = ", ".join(wheel.full_words)
            click.echo(
                f"{counted(wheel.count, 'word')}  {wheel.letters}  centre {wheel.centre}  {words}"
            )
