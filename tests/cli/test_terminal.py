"""The installed command, in a real pseudo-terminal."""

import re
import signal
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from tests.helpers import json_lines, posix_only
from tests.terminal import WORDGAME, Terminal
from wordgame import Lexicon

pytestmark = posix_only
LETTERS = "aeinrstlo*"
ROUND = (WORDGAME, "tiles", "--letters", LETTERS, "--time", "0")
READY = "Type a word"


@pytest.fixture
def words(warm_home):
    found = Lexicon.bundled().solve(LETTERS, min_length=4, max_length=7)
    return Random(0).sample([solution.word for solution in found], 1000)


def test_fifty_guesses_in_one_burst_arrive_whole_and_in_order(run, words):
    burst = "".join(f"{word[:2]}zq\x7f\x7f{word[2:]}x\x7f\r" for word in words[:50])
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        terminal.send(burst + "\x12\r")
        terminal.wait_for("RESULTS")
    assert json_lines(run("history", "--json"))[0]["found"] == words[:50]


def test_keys_typed_before_the_first_frame_are_kept(run, words):
    with Terminal(*ROUND) as terminal:
        terminal.send(f"{words[0]}\r")
        terminal.wait_for(f"✓ {words[0].upper()}")


def test_fifty_kills_lose_no_guess_that_was_shown_as_accepted(run, words, lobby):
    rng, shown, remaining = Random(0), set(), iter(words)
    run(*ROUND[1:], "--plain", stdin="/quit\n")
    for _ in range(50):
        batch = [next(remaining) for _ in range(8)]
        with Terminal(WORDGAME, "resume") as terminal:
            terminal.wait_for(READY)
            terminal.send(f"{batch[0]}\r")
            terminal.wait_for(f"✓ {batch[0].upper()}")
            for word in batch[1 : rng.randint(2, 8)]:
                terminal.send(f"{word}\r")
                time.sleep(rng.random() / 25)  # so that the kill lands anywhere, even mid-write
            terminal.process.kill()
            terminal.wait_for_exit()
            shown |= {word for word in batch if f"✓ {word.upper()} ".encode() in terminal.output}
        assert shown <= set(lobby.resume().round.found)
    assert len(shown) > 50 and not lobby.profile.database.damage


def test_two_games_at_once_on_one_round(run, words):
    run(*ROUND[1:], "--plain", stdin="/quit\n")
    with Terminal(WORDGAME, "resume") as one, Terminal(WORDGAME, "resume") as two:
        for game in one, two:
            game.wait_for(READY)
        for game, share in (one, words[:60]), (two, words[40:100]):
            game.send("\r".join(share) + "\r\x03")
        assert one.wait_for_exit() == two.wait_for_exit() == 0
    assert sorted(json_lines(run("history", "--json"))[0]["found"]) == sorted(words[:100])


@pytest.mark.parametrize("way", ["SIGTERM", "SIGHUP", "SIGINT", "\x03", "\x11"])
def test_every_way_out_restores_the_terminal(warm_home, way):
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        assert terminal.modes() != terminal.modes_before
        if len(way) > 1:
            terminal.process.send_signal(getattr(signal, way))
        else:
            terminal.send(way)
        assert terminal.wait_for_exit() == 0
        assert terminal.modes() == terminal.modes_before
        for mode in b"1049", b"1000":  # the alternate screen, and mouse reports
            assert terminal.output.rindex(b"\x1b[?%sl" % mode) > terminal.output.rindex(
                b"\x1b[?%sh" % mode
            )
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("with_signal", [True, False])
def test_closing_the_window_ends_the_game_and_keeps_the_round(run, words, with_signal):
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        terminal.send(f"{words[0]}\r")
        terminal.wait_for("✓")
        terminal.hang_up(with_signal)
    assert json_lines(run("history", "--json"))[0]["found"] == words[:1]


def test_a_pasted_byte_that_is_not_utf_8_is_refused_and_play_goes_on(words):
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        terminal.send(b"\x1b[200~caf\xe9\x1b[201~")
        terminal.wait_for("letters only")
        terminal.send(b"\xff" + f"{words[0]}\r".encode())
        terminal.wait_for(f"✓ {words[0].upper()}")


def test_a_megabyte_paste_is_refused_and_play_goes_on(words):
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        terminal.send("\x1b[200~" + "word [/b] 🙂\r" * 70_000 + "\x1b[201~")
        terminal.wait_for("too long")
        terminal.send(f"{words[0]}\r")
        terminal.wait_for("✓")


def test_a_dumb_terminal_is_pointed_to_plain(warm_home):
    with Terminal(*ROUND, env={"TERM": "dumb"}) as terminal:
        assert terminal.wait_for_exit() == 1
        assert b"--plain" in terminal.output and b"\x1b" not in terminal.output


def test_the_kitty_keyboard_protocol_is_never_asked_for(warm_home):
    """Under it, control keys do nothing on a Russian layout."""
    with Terminal(*ROUND) as terminal:
        terminal.wait_for(READY)
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)


def test_clicks_in_one_burst_arrive_in_order(warm_home):
    def click(x, y):
        return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"

    with Terminal(WORDGAME, "tiles", "--letters", "tac", "--time", "0") as terminal:
        terminal.wait_for(READY)
        terminal.send(click(52, 5) + click(40, 5) + click(28, 5) + click(76, 23))
        terminal.wait_for("✓ CAT")


def seconds_played(home):
    with closing(sqlite3.connect(home / "wordgame.db")) as connection:
        return connection.execute("SELECT elapsed FROM rounds").fetchone()[0]


@pytest.mark.parametrize("plain", [[], ["--plain"]], ids=["full screen", "plain"])
def test_a_suspended_game_has_its_clock_stopped(warm_home, plain):
    with Terminal(WORDGAME, "tiles", "--letters", "tac", *plain) as terminal:
        terminal.wait_for("3:00")
        began = time.monotonic()
        terminal.process.send_signal(signal.SIGSTOP)
        time.sleep(2)  # no clock can be passed in to a signal
        terminal.process.send_signal(signal.SIGCONT)
        terminal.send("cat\r")
        terminal.wait_for("CAT +")
        assert seconds_played(warm_home) < time.monotonic() - began - 1
