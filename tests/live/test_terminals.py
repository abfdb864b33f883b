"""The commands, and the screens of a host and of a guest."""

import json
import re
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest
import segno
from textual.geometry import Size

from tests.helpers import posix_only
from tests.live.guests import begin, says, sit, until
from tests.screens.player import Player
from tests.terminal import WORDGAME, Terminal
from wordgame.app import WordgameApp
from wordgame.live.parties import Guest
from wordgame.screens.live.opening import open_as_guest
from wordgame.screens.live.qr_code import qr_code

WHEEL = "--letters", "ndeokgelw"


def test_a_plain_host_and_a_plain_guest_both_keep_the_round(run, tmp_path, monkeypatch):
    command = [WORDGAME, "host", "--plain", *WHEEL, "wheel", "--name", "Ann"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, **pipes) as host, monkeypatch.context() as elsewhere:
        link = host.stdout.readline().strip()
        host.stdin.write("/start\nweek\n")
        next(line for line in host.stdout if line.startswith("WEEK +"))
        elsewhere.setenv("WORDGAME_HOME", str(tmp_path / "guest"))
        said = run("join", link, "--plain", "--name", "Bob", stdin="week\nknee\n/start\n").stdout
        assert "WEEK: already found by Ann" in said and "KNEE +" in said
        assert "There is no command '/start'" in said
        assert json.loads(run("history", "--json").stdout)["found"] == ["week", "knee"]
        assert "no table" in run("join", link[:-4] + "0000", "--plain", status=1).stderr
        heard = host.communicate("/end\n")[0]
        assert "Cannot reach" in run("join", link, "--plain", status=1).stderr
    assert host.returncode == 0
    assert "Bob found knee." in heard and "Between you: 2 of" in heard
    assert json.loads(run("history", "--json").stdout)["found"] == ["week", "knee"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host wheal", "'wheal' is not a mode"),
        ("host --format match tiles", "leave out tiles"),
        ("host daily grid", "The dailies are"),
        ("host daily --time 60", "its own letters and rules"),
        ("host tiles --size 3", "5 to 10 letters"),
        ("join 127.0.0.1:99999/x", "not a link"),
        ("join 127.0.0.1:8000", "lacks the end"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    assert cause in run(*arguments.split(), "--plain", status=2).stderr


@posix_only
def test_guests_are_told_when_the_hosts_window_closes(warm_home):
    with Terminal(WORDGAME, "host", *WHEEL) as host:
        host.wait_for("This computer only")
        with Terminal(WORDGAME, "join", re.search(r"http://\S+", host.text)[0]) as guest:
            guest.wait_for("Your name")
            guest.send("[/b]Bob\r")
            host.wait_for("[/b]Bob")
            host.send("\rleek\r")  # its L must not reach the screen on which that opens the network
            guest.wait_for("found LEEK")
            host.hang_up()
            guest.wait_for("has closed the table")
            guest.send("\x1b")
            assert guest.wait_for_exit() == 0


@posix_only
@pytest.mark.parametrize("arguments", [[], ["wheel"], ["wheel", "--plain"]])
def test_playing_alone_opens_no_socket_and_imports_no_aiohttp(warm_home, arguments):
    # Asyncio's own wake-up pair is the one kind of socket that goes nowhere.
    watched = """
import atexit, socket, sys
from wordgame.cli.main import main
seen = []
def audit(event, args):
    is_the_pair = event == "socket.__new__" and args[1] == socket.AF_UNIX
    if event.startswith("socket.") and not is_the_pair:
        seen.append(event)
sys.addaudithook(audit)
live = ("aiohttp", "msgspec", "segno", "wordgame.live")
atexit.register(lambda: print("Seen:", seen, [name for name in live if name in sys.modules]))
main()
"""
    with Terminal(sys.executable, "-c", watched, *arguments) as terminal:
        terminal.wait_for("centre" if arguments else "Together")
        terminal.send("/quit\n" if "--plain" in arguments else "\x03")
        terminal.wait_for_exit()
        assert b"Seen: [] []" in terminal.output


def test_the_qr_code_fits_80x24_with_a_quiet_border():
    link = "http://192.168.100.200:54321/abcd-efgh-jkmn"
    lines = qr_code(link, Size(37, 19)).plain.splitlines()
    dark = [[char in inked for char in line] for line in lines for inked in ("▀█", "▄█")]
    assert dark[:37] == [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=4)]


async def test_hosting_from_home(lobby):
    async with WordgameApp(lobby).run_test() as pilot:
        ann = Player(pilot)
        await ann.settle()
        await ann.click("Together")
        await until(lambda: ann.on == "Setup")
        table = ann.app.screen._table
        bob = sit(table, "Bob")
        await ann.press("right", "down", "right", "up", "up", "right")
        assert (bob.roster.coming.format, bob.roster.coming.title) == ("race", "Tiles")
        assert [person.name for person in bob.roster.people] == ["Bob"]
        await ann.press("escape", "down", "right", "down", "down", "enter")
        assert table.is_locked and bob.goodbye.reason == "removed"


@pytest.fixture
def joined(guest_lobby):
    @asynccontextmanager
    async def joined(host, size):
        guest = Guest(guest_lobby, host.server.link, "Bob")
        app = WordgameApp(
            guest_lobby, lambda app: app.call_next(open_as_guest, guest_lobby, app, guest)
        )
        async with app.run_test(size=size) as pilot:
            await until(lambda: len(app.screen_stack) > 1)
            yield Player(pilot)

    return joined


@pytest.mark.parametrize("size", [(40, 14), (160, 48)])
async def test_a_guests_screens_at_a_full_table(open_table, joined, time, size):
    host = await open_table()
    others = [sit(host.table, f"[b]{number}") for number in range(39)]
    async with joined(host, size) as bob:
        begin(host, time)
        await until(lambda: bob.on == "LiveRound")
        says(others[0], "knee")
        await bob.guess("week", "knee")
        await until(lambda: "already found by [b]0" in bob.sees)
        host.table.end_round()
        await until(lambda: bob.on == "LiveResults")
        await bob.press("pageup")
        assert "[b]38" in bob.sees
        await bob.press("ctrl+n")
        await until(lambda: host.table.guest_named("Bob").is_ready)
