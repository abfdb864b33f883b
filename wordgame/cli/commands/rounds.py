"""The commands that go straight into a round."""

from datetime import date, datetime, timedelta

import click

from wordgame.cli import options
from wordgame.cli.launch import open_records, plain_console, play_round, playing
from wordgame.cli.rule_options import rule_options
from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.daily import DAILY_MODES, FIRST_DAY, Daily, daily_modes, every_daily
from wordgame.game.modes import Mode
from wordgame.game.rivals import challenges
from wordgame.game.rivals.computer import PLAYERS
from wordgame.game.rules import RuleOptions
from wordgame.play.lobby import after_command
from wordgame.play.profile import Profile
from wordgame.words.languages import BUNDLED_LANGUAGES, list_title
from wordgame.words.sources import Source, bundled_source

_rival = click.option(
    "--rival",
    "strength",
    type=click.Choice(list(PLAYERS), case_sensitive=False),
    metavar="NAME",
    callback=lambda ctx, parameter, value: value or "",
    help=f"Race the computer: {', '.join(PLAYERS)}.",
)


def mode_command(mode: Mode) -> click.Command:
    examples = "".join(f"\n  wordgame {mode.name} {example}" for example in mode.examples)

    @click.command(
        mode.name,
        short_help=f"{mode.title}: {mode.summary}.",
        help=f"{mode.help}\n\n{mode.scoring_help}",
        epilog=examples and "\b\nExamples:" + examples,
    )
    @rule_options(mode)
    @_rival
    @options.plain
    def command(
        asked: RuleOptions,
        letters: str | None,
        centre: str | None,
        seed: int | None,
        source: Source,
        strength: str,
        plain: bool,
    ) -> None:
        with playing(source, seed) as lobby:
            if letters is None:
                seat = lobby.deal(asked.rules(), strength, source)
            else:
                seat = lobby.given(asked, letters, centre, strength, source)
            play_round(lobby, seat, plain)

    return command


@click.command(
    epilog="""\b
Examples:
  wordgame daily hive
  wordgame daily --language fr
  wordgame daily --date 2026-12-01
"""
)
@click.argument("name", type=click.Choice(list(DAILY_MODES), case_sensitive=False), default="wheel")
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="A past day."
)
@click.option(
    "--language", metavar="CODE", default="en", help="The wheel's language.  [default: en]"
)
@click.option("--calendar", is_flag=True, help="List the days of the month, with your ranks.")
@click.option("--share", is_flag=True, help="Print one text for the day's finished puzzles.")
@_rival
@options.plain
def daily(
    name: str,
    day: datetime | None,
    language: str,
    calendar: bool,
    share: bool,
    strength: str,
    plain: bool,
) -> None:
    """Play today's wheel, hive or conundrum, the same for everyone."""
    source, mode = bundled_source(language), DAILY_MODES[name]
    if mode not in daily_modes(source.language):
        raise InputError(f"The daily {name} is in English only. {source.name} has a daily wheel.")
    with open_records() if calendar or share else playing(source) as lobby:
        chosen = Daily(day.date() if day else lobby.profile.today, mode, source.language)
        if calendar:
            _list_month(lobby.profile, chosen)
        elif share:
            from wordgame.plain.results import ask_for_a_name
            from wordgame.play.outcome import day_text

            day_text(lobby.profile, chosen.day)  # it says if there is nothing to share
            console = plain_console(lobby)
            ask_for_a_name(
                lobby.profile, console._replace(say=lambda text: click.echo(text, err=True))
            )
            click.echo(day_text(lobby.profile, chosen.day))
        else:
            play_round(lobby, lobby.daily(chosen, strength), plain)


def _list_month(profile: Profile, chosen: Daily) -> None:
    first, today = chosen.day.replace(day=1), profile.today
    days: list[date] = [first + timedelta(n) for n in range(31) if first <= today]
    days_out = [day for day in days if day.month == first.month and FIRST_DAY <= day <= today]
    if not days_out:
        raise InputError(f"The calendar runs from {FIRST_DAY} to today, {today}.")
    played = profile.rounds.dailies(days_out[0], days_out[-1])
    for day in days_out:
        asked = chosen._replace(day=day)
        others = [each for each in every_daily(day) if each != asked and each in played]
        said = [played[asked].describe()] if asked in played else []
        said += [f"{each.label}: {played[each].describe()}" for each in others]
        click.echo(f"{day:%a %Y-%m-%d}  {'; '.join(said) or 'not played'}")


@click.command(epilog=f"\b\nExample:\n  wordgame play {codes.EXAMPLE}")
@click.argument("code", metavar="CODE|CHALLENGE", nargs=-1, required=True)
@options.word_list
@_rival
@options.plain
def play(code: tuple[str, ...], source: Source, strength: str, plain: bool) -> None:
    """Play a puzzle's code, or a friend's challenge."""
    typed = " ".join(code)
    if not challenges.is_in(typed):
        puzzles = [after_command(typed)]
    elif strength:
        raise InputError("A challenge brings its own rival, so leave out --rival.")
    else:
        puzzles = [challenge.code for challenge in challenges.read_all(typed).challenges]
    lists = [codes.decode(puzzle)[1] for puzzle in puzzles]
    if lists and all(list_id in BUNDLED_LANGUAGES for list_id in lists):
        if source.path:
            raise InputError("This code is for the bundled lexicon, so leave out --dict.")
        if options.was_given("language") and source.language not in lists:
            raise InputError(f"This code is in {list_title(lists[0])}, so leave out --language.")
        source = bundled_source(lists[0])
    with playing(source) as lobby:
        play_round(lobby, lobby.from_shared(typed, strength), plain)


@click.command()
@options.plain
def resume(plain: bool) -> None:
    """Go on with the latest unfinished round or match."""
    from wordgame.cli.commands.match import play_match
    from wordgame.play.match import Match, match_to_resume

    with playing() as lobby:
        if record := match_to_resume(lobby.profile):
            play_match(lobby, Match(lobby, record), plain)
        else:
            play_round(lobby, lobby.resume(), plain)
