"""`wordgame host`."""

from typing import Any

import click

from wordgame.cli import options
from wordgame.cli.launch import plain_console, playing, run_full_screen
from wordgame.cli.rule_options import rule_options
from wordgame.errors import InputError
from wordgame.game.daily import DAILY_MODES
from wordgame.game.modes import LONGEST, MODES, WHEEL, Mode
from wordgame.game.rivals.computer import PLAYERS
from wordgame.game.rules import RuleOptions
from wordgame.live.table.plan import FORMAT_NAMES, MATCH, TOGETHER, Plan
from wordgame.text import quoted
from wordgame.words.sources import Source

_SUMMARY = "Host a game that friends join from their phones."
_HELP = f"""{_SUMMARY}

MODE is one of {", ".join(MODES)}, and takes that mode's options. The default is the wheel.
`daily` hosts one of today's: {", ".join(DAILY_MODES)}.

Only this computer can join, until you give --lan or press L."""
_EXAMPLES = """\b
Examples:
  wordgame host --lan
  wordgame host daily hive --lan
  wordgame host grid --format race --time 120 --watch
  wordgame host --format match --rival fox"""
_DAILY = "daily"
_RULE_OPTIONS = "letters", "size", "min_length", "seconds", "level", "seed"


def _hosting(mode: Mode, *, is_daily: bool) -> click.Command:
    @click.command("host", help=_HELP, epilog=_EXAMPLES, options_metavar="[daily] [MODE] [OPTIONS]")
    @click.option(
        "--format",
        "format_name",
        type=click.Choice(FORMAT_NAMES, case_sensitive=False),
        default=TOGETHER,
        help=f"One puzzle between you, each alone, or six rounds.  [default: {TOGETHER}]",
    )
    @click.option("--lan", is_flag=True, help="Let the local network join.")
    @click.option(
        "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="0 is any free one."
    )
    @click.option("--public-url", metavar="URL", help="Where your tunnel or proxy is reached.")
    @click.option("--watch", is_flag=True, help="Only show the board and the scores.")
    @click.option("--name", help="What the guests call you.  [default: your name]")
    @click.option(
        "--rival",
        type=click.Choice(list(PLAYERS), case_sensitive=False),
        metavar="NAME",
        help=f"Give the computer a seat: {', '.join(PLAYERS)}.",
    )
    @rule_options(mode)
    @options.plain
    def command(
        asked: RuleOptions,
        letters: str | None,
        centre: str | None,
        seed: int | None,
        source: Source,
        format_name: str,
        rival: str | None,
        watch: bool,
        **serving: Any,
    ) -> None:
        if format_name == MATCH and mode is not LONGEST:
            raise InputError(f"A match is Longest and a conundrum, so leave out {mode.name}.")
        if is_daily and (options.was_given(*_RULE_OPTIONS) or not asked.plurals):
            raise InputError("A daily has its own letters and rules, so leave out those options.")
        plan = Plan(asked, source, format_name, rival or "", not watch, is_daily, letters, centre)
        _serve(plan, seed, **serving)

    return command


def _serve(
    plan: Plan,
    seed: int | None,
    name: str | None,
    port: int,
    lan: bool,
    public_url: str | None,
    plain: bool,
) -> None:
    from wordgame.live.network.addresses import parse_url
    from wordgame.live.parties import Doorway, Host

    public = parse_url(public_url, "https://words.example.org").geturl() if public_url else ""
    with playing(plan.source, seed) as lobby:
        host = Host(lobby, plan, name or lobby.profile.settings.name, Doorway(port, lan, public))
        if plain:
            from wordgame.plain.hosting import host_plainly

            host_plainly(host, plain_console(lobby))
        else:
            from wordgame.screens.live.opening import open_as_host

            run_full_screen(lobby, lambda app: app.call_next(open_as_host, lobby, app, host))


class _HostCommand(click.Command):
    """Finds the mode among the arguments, and hands the rest to a command with its options."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        names, rest = _split(args)
        is_daily = _DAILY in names
        modes = [name for name in names if name != _DAILY]
        if len(modes) > 1 or not set(modes) <= set(MODES):
            given = quoted(" ".join(modes))
            raise InputError(f"{given} is not a mode. They are {', '.join(MODES)}.")
        is_match = any(arg.lower() in (MATCH, f"--format={MATCH}") for arg in rest)
        mode = MODES[modes[0]] if modes else LONGEST if is_match else WHEEL
        return _hosting(mode, is_daily=is_daily).make_context(info_name, rest, parent, **extra)


def _split(args: list[str]) -> tuple[list[str], list[str]]:
    """The words that are neither an option nor an option's value, and the rest."""
    every = (each for mode in MODES.values() for each in _hosting(mode, is_daily=False).params)
    flags = {name for each in every if getattr(each, "is_flag", False) for name in each.opts}
    names, rest, is_a_value = [], [], False
    for arg in args:
        if is_a_value or arg.startswith("-"):
            rest.append(arg)
            is_a_value = not (is_a_value or "=" in arg or arg in (*flags, "-h", "--help"))
        else:
            names.append(arg.lower())
    return names, rest


host = _HostCommand("host", short_help=_SUMMARY)
