"""Opening the player's data, and handing it to a front end."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from wordgame.cli.output import note, watching
from wordgame.errors import WordgameError
from wordgame.paths import cache_folder, data_folder
from wordgame.play.clock import awake_time
from wordgame.play.lexicons import Lexicons
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile
from wordgame.text import printable
from wordgame.words.sources import ENGLISH_LIST, Source

if TYPE_CHECKING:
    from wordgame.app import Opening
    from wordgame.plain.lines import Console


@contextmanager
def playing(source: Source | None = None, seed: int | None = None) -> Iterator[Lobby]:
    """A `source` is indexed here, where that can show a bar. Anything left unsaved exits 1."""
    profile = Profile(data_folder())
    profile.database.in_play = True
    lobby = Lobby(profile, Lexicons(cache_folder()), source=source or ENGLISH_LIST, seed=seed)
    try:
        if source:
            with watching() as watcher:
                lobby.lexicons.index(source, watcher)
        yield lobby
    finally:
        profile.database.tell_with(note)
        lobby.put_aside()
        unsaved = profile.database.close()
        for lost in unsaved:
            note(printable(f"Not saved: {lost}"))
        if unsaved and not isinstance(sys.exception(), Exception):
            sys.exit(1)


@contextmanager
def open_records() -> Iterator[Lobby]:
    """For a command that plays nothing, and so fails if the saved data cannot be used."""
    with playing() as lobby:
        database = lobby.profile.database
        database.in_play = False
        database.tell_with(note)
        database.keep_copy()  # which finds any damage that a query would pass over in silence
        yield lobby
    if database.has_failed:
        sys.exit(1)


def play_round(lobby: Lobby, seat: OwnSeat, plain: bool) -> None:
    if plain:
        from wordgame.plain.round import play

        play(lobby, seat, plain_console(lobby))
    else:
        run_full_screen(lobby, lambda app: app.open_round(seat))


def plain_console(lobby: Lobby) -> "Console":
    from wordgame.cli.stdin import LineReader
    from wordgame.plain.lines import Console

    lobby.profile.database.tell_with(note)
    lobby.profile.keep_copy_in_background()
    # Leave as Ctrl+C does, so that the clock is saved on the way out.
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    awake_time.notice_suspensions()
    is_terminal = bool(sys.stdin and sys.stdin.isatty())
    return Console(LineReader().line, click.echo, is_terminal, is_terminal and sys.stdout.isatty())


def run_full_screen(lobby: Lobby, opening: "Opening | None" = None) -> None:
    # Textual spins for ever on an input that is no terminal. These are the streams that it uses.
    streams = sys.stdin, sys.stdout if os.name == "nt" else sys.stderr
    if not all(stream and stream.isatty() for stream in streams) or os.getenv("TERM") == "dumb":
        raise WordgameError(
            "The game needs a terminal that can draw a full screen. "
            "To play in lines of text, use --plain, as in: wordgame wheel --plain"
        )
    # Under the kitty keyboard protocol, Ctrl+C on a Russian layout would arrive as Ctrl+С.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    gc.disable()  # starting up makes no garbage, and looking for some takes a tenth of its time
    from wordgame.app import WordgameApp

    def after_first_frame() -> None:
        gc.freeze()
        gc.enable()
        lobby.profile.keep_copy_in_background()

    app = WordgameApp(lobby, opening)
    app.call_after_refresh(after_first_frame)
    app.run()
    # These are said again where they can be copied.
    if app.shared_text:
        click.echo(app.shared_text)
    if lobby.profile.database.damage:
        note(lobby.profile.database.damage)
    if app.failure:
        raise app.failure
