"""The `wordgame` command: finds the subcommand, and turns every failure into a message."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from wordgame.errors import InputError, WordgameError
from wordgame.text import printable

# Each command's module. Only the one that is asked for is imported.
_COMMANDS = {
    "wheel": "rounds",
    "tiles": "rounds",
    "daily": "rounds",
    "play": "rounds",
    "resume": "rounds",
    "practice": "practice",
    "stats": "progress",
    "history": "progress",
    "solve": "solve",
    "best-wheels": "best_wheels",
    "deal": "deal",
    "define": "define",
    "words": "words",
}
_INTERRUPTED = 130


class _Wordgame(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"wordgame.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if all(arg.isprintable() for arg in sys.argv):
                raise
            # Click repeats some arguments as they were typed.
            raise click.UsageError(printable(error.format_message()), error.ctx) from error
        except (click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            _discard_output()  # the reader, such as `head`, has all that it wants
        except Exception as error:
            raise _explained(error) from error


def _explained(error: Exception) -> click.ClickException:
    if isinstance(error, WordgameError):
        message = str(error)
    elif isinstance(error, OSError):
        message = f"{error.strerror or error}."
        _discard_output()
    elif os.environ.get("WORDGAME_DEBUG"):
        raise error
    else:
        message = f"wordgame has a fault: {error!r}. Set WORDGAME_DEBUG=1 for the details."
    failure = click.UsageError if isinstance(error, InputError) else click.ClickException
    return failure(printable(message))


def _discard_output() -> None:
    """Or Python would try the failed write again on its way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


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
  wordgame solve 'rcea*'              every word of these letters
""",
)
@click.version_option(package_name="wordgame", message="%(package)s %(version)s")
@click.pass_context
def wordgame(ctx: click.Context) -> None:
    """Find the words in a word wheel or a rack of tiles."""
    if ctx.invoked_subcommand is None:
        from wordgame.cli.launch import open_session, run_full_screen

        run_full_screen(open_session(deals_now=False))
