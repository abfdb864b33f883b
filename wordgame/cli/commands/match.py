"""`wordgame match`."""

import click

from wordgame.cli import options
from wordgame.cli.launch import open_records, plain_console, playing, run_full_screen
from wordgame.game.rivals.computer import LADDER
from wordgame.game.rivals.match_rules import RULES
from wordgame.play.lobby import Lobby
from wordgame.play.match import Match, beaten, new_match, open_opponents, unfinished_match
from wordgame.words.marks import Level
from wordgame.words.sources import Source


@click.command(
    short_help="Play a match against the next computer opponent.",
    help=f"Play a match against the computer, or go on with an unfinished one.\n\n{RULES}",
)
@click.option(
    "--rival",
    "opponent",
    type=click.Choice(list(LADDER), case_sensitive=False),
    metavar="NAME",
    help="An opponent that you have reached.  [default: the highest]",
)
@click.option("--ladder", is_flag=True, help="List the opponents.")
@options.level("Which words are familiar.  [default: standard]")
@click.option("--seed", type=int, metavar="N", help="The same seed, the same match.")
@options.word_list
@options.plain
def match(
    opponent: str | None,
    ladder: bool,
    level: Level | None,
    seed: int | None,
    source: Source,
    plain: bool,
) -> None:
    if ladder:
        return _list_ladder()
    with playing(source, seed) as lobby:
        record = unfinished_match(lobby.profile)
        wants_another = options.was_given("level", "seed", "language", "path")
        if record and opponent in (None, record.opponent) and not wants_another:
            return play_match(lobby, Match(lobby, record), plain)
        opponent = opponent or open_opponents(lobby.profile)[-1]
        return play_match(lobby, new_match(lobby, opponent, source, level or "standard"), plain)


def play_match(lobby: Lobby, match: Match, plain: bool) -> None:
    if plain:
        from wordgame.plain import match as plain_match

        plain_match.play_match(lobby, match, plain_console(lobby))
    else:
        run_full_screen(lobby, lambda app: app.show_match(match))


def _list_ladder() -> None:
    with open_records() as lobby:
        won, climbed = beaten(lobby.profile), open_opponents(lobby.profile)
    for name, player in LADDER.items():
        state = "beaten" if name in won else "next" if name in climbed else "not reached"
        click.echo(f"{player.title:<8}{state:<13}{player.style}")
