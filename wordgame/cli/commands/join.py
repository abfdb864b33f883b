"""`wordgame join`."""

import asyncio
import sys

import click

from wordgame.cli import options
from wordgame.cli.launch import plain_console, playing, run_full_screen
from wordgame.cli.output import note
from wordgame.errors import WordgameError
from wordgame.game.rivals.rival import clean_name
from wordgame.play.profile import Profile
from wordgame.text import counted
from wordgame.words.sources import ENGLISH_LIST


@click.command(epilog="\b\nExample:\n  wordgame join 192.168.1.20:8000/abcd-efgh-jkmn --name Gran")
@click.argument("link")
@click.option("--name", help="What the others call you.  [default: your name]")
@options.plain
def join(link: str, name: str | None, plain: bool) -> None:
    """Join a friend's game, by the link on their screen."""
    from wordgame.live.network.addresses import parse_link
    from wordgame.live.parties import Guest

    link = parse_link(link)
    with playing(ENGLISH_LIST) as lobby:
        name = clean_name(name or "") or _own_name(lobby.profile)
        guest = Guest(lobby, link, name)
        try:
            if plain:
                from wordgame.plain.at_table import join_plainly

                join_plainly(guest, plain_console(lobby))
            else:
                from wordgame.screens.live.opening import open_as_guest

                # A link that leads nowhere would otherwise leave a blank screen for seconds.
                note("Joining…")
                asyncio.run(Guest(lobby, link, name).knock())
                run_full_screen(lobby, lambda app: app.call_next(open_as_guest, lobby, app, guest))
        finally:
            if unkept := guest.keeper.close():
                note(f"Not kept: {counted(unkept, 'round')} whose answers the host did not send.")
        if (goodbye := guest.place.goodbye) and goodbye.reason != "closed":
            raise WordgameError(goodbye.text)


def _own_name(profile: Profile) -> str:
    if not profile.settings.name and sys.stdin and sys.stdin.isatty():
        profile.set_name(clean_name(click.prompt("Your name", err=True)))
    return profile.settings.name or "Guest"
