"""The `wordgame` command, which finds the subcommand."""

from importlib import import_module
from keyword import iskeyword

import click

# The module of each command that is not a mode. Only the one that is asked for is imported.
_MODULES = {
    "daily": "rounds",
    "play": "rounds",
    "resume": "rounds",
    "match": "match",
    "host": "host",
    "join": "join",
    "friends": "friends",
    "practice": "practice",
    "name": "name",
    "stats": "progress",
    "history": "progress",
    "export": "transfer",
    "import": "transfer",
    "solve": "solve",
    "anagram": "anagram",
    "best-wheels": "best_wheels",
    "deal": "deal",
    "sheet": "sheet",
    "define": "define",
    "check": "check",
    "words": "words",
}


class _Wordgame(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from wordgame.game.modes import MODES

        return [*MODES, *_MODULES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES or cmd_name in self.list_commands(ctx):
            return _imported(cmd_name)
        # Click suggests a near name from among the commands that it holds.
        self.commands = {name: click.Command(name) for name in self.list_commands(ctx)}
        return None


def _imported(name: str) -> click.Command:
    if name not in _MODULES:
        from wordgame.cli.commands.rounds import mode_command
        from wordgame.game.modes import MODES

        return mode_command(MODES[name])
    module = import_module(f"wordgame.cli.commands.{_MODULES[name]}")
    command: click.Command = getattr(
        module, name.replace("-", "_") + ("_" if iskeyword(name) else "")
    )
    return command


@click.group(
    cls=_Wordgame,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  wordgame                            the home screen
  wordgame daily                      today's wheel
  wordgame tiles --joker              three minutes with seven tiles
  wordgame wheel --letters ndeokgelw  the wheel from today's paper
  wordgame match                      six rounds against the computer
  wordgame host --lan                 one puzzle, with friends on their phones
  wordgame solve 'rcea*'              every word of these letters
""",
)
@click.version_option(package_name="wordgame", message="%(package)s %(version)s")
@click.option("--plain", is_flag=True, help="Print the home screen as lines of text.")
@click.pass_context
def wordgame(ctx: click.Context, plain: bool) -> None:
    """Find the words in a word wheel or a rack of tiles."""
    if ctx.invoked_subcommand:
        if plain:
            raise click.UsageError(f"--plain goes last: wordgame {ctx.invoked_subcommand} --plain")
        return
    from wordgame.cli.launch import open_records, playing, run_full_screen

    if plain:
        from wordgame.plain.home import say_home

        with open_records() as lobby:
            say_home(lobby, click.echo)
    else:
        with playing() as lobby:
            run_full_screen(lobby)
