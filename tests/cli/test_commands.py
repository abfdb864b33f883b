import os
import re
import subprocess
import sys

import pytest

from tests.helpers import json_lines, posix_only
from tests.terminal import WORDGAME
from wordgame.cli.group import wordgame


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("", 1, "needs a terminal"),
        ("wheel", 1, "--plain"),
        ("wheel --letters ndeokgelw --centre z", 2, "not among the letters"),
        ("wheel --centre k", 2, "--letters"),
        ("tiles --letters qqqqq", 1, "make no word"),
        ("tiles --size 11", 2, "5 to 10"),
        ("tiles --size 10 --dict LIST", 1, "no 10-letter word"),
        ("tiles --level easy --dict LIST", 2, "cannot be used with --dict"),
        ("solve abc --no-plurals --dict LIST", 2, "cannot be used with --dict"),
        ("solve abc --keep-names", 2, "go with --dict"),
        ("solve abc --dict .", 1, "Cannot use"),
        ("solve abc --dict \x1b[2J[/b]", 1, "\\x1b[2J[/b]"),
        ("solve abc --\x1b[2J", 2, "\\x1b"),
        ("solve abc --min 3 --max 2", 2, "less than"),
        ("solve abc LIST", 2, "Quote the letters"),
        ("best-wheels --min 10", 2, "fits a wheel of 9"),
        ("daily --date 2999-01-01", 2, "not out yet"),
        ("daily --date 25/12/2026", 2, "%Y-%m-%d"),
        ("play W1-NONSENSE", 2, "not a puzzle code"),
        ("resume", 1, "no unfinished round"),
        ("solv abc", 2, "Did you mean 'solve'?"),
        ("hvie", 2, "'hive'"),
        ("hive --letters letters", 2, "E is repeated"),
        ("hive --dict LIST", 1, "no word of 7 different letters"),
        ("longest --letters abcdefgh*", 2, "no jokers"),
        ("play WG1zz0BCD", 2, "cut short"),
        ("daily --calendar --date 2020-01-01", 2, "calendar runs from 2026-12-01"),
        ("name \x1b[2J", 2, "printable characters"),
        ("define a-b", 2, "not a word"),
    ],
)
def test_bad_input_gets_a_clear_message(run, home, small_list, command, status, cause):
    done = run(*(small_list if part == "LIST" else part for part in command.split()), status=status)
    assert cause in done.stderr and "\x1b" not in done.stderr
    assert done.stdout == "" and not (home / "wordgame.db").exists()


def test_help_and_version(run):
    assert re.fullmatch(r"wordgame \d+\.\d+\.\d+\n", run("--version").stdout)
    module = subprocess.check_output([sys.executable, "-m", "wordgame", "--help"], text=True)
    assert module == run("--help").stdout and "Examples:" in module


def test_the_code_in_the_help_is_a_real_one(run):
    code = run("play", "--help").stdout.split()[-1]
    assert "knowledge" in run("play", code, "--plain").stdout


def test_completion_offers_every_command(run):
    words = {"_WORDGAME_COMPLETE": "bash_complete", "COMP_WORDS": "wordgame ", "COMP_CWORD": "1"}
    offered = run(env=os.environ | words).stdout.replace("plain,", "").split()
    assert offered == wordgame.list_commands(None)


def test_a_plain_round_prints_its_score_and_solutions(run):
    done = run("wheel", "--letters", "ndeokgelw", "--plain", stdin="week\nknowledge\n")
    for part in "WEEK +11", "every letter", "Score 67.", "9 letters: knowledge 56", "kneel 11":
        assert part in done.stdout
    assert "\x1b" not in done.stdout and done.stderr == ""
    (saved,) = json_lines(run("history", "--json"))
    assert (saved["finished"], saved["score"], saved["found"]) == (True, 67, ["week", "knowledge"])
    assert saved["code"] in done.stdout and saved["code"] in run("history").stdout


def test_plain_hints_ask_before_they_reveal(run, small_list):
    lines = "?\n?\n?\n?\nweek\n?\n\nknee\n/clue\n\x1b[2J\n/what\n"
    out = run(
        "wheel", "--letters", "ndeokgelw", "--dict", small_list, "--plain", stdin=lines
    ).stdout
    steps = [
        "4 letters: 3 left",
        "2 start with W",
        "1 starts with K N",
        "WEEK +11",
        "knee, woke",
        "so it is missed",
        "No word is left",
    ]
    assert sorted(map(out.index, steps)) == list(map(out.index, steps))
    assert "\x1b" not in out and "no command '/what'" in out


def test_a_plain_round_can_be_left_and_resumed_and_then_practised(run):
    run(
        "wheel",
        "--letters",
        "ndeokgelw",
        "--plain",
        stdin="/pause\nweek\n/pause\n\n/shuffle\n/quit\n",
    )
    assert [saved["finished"] for saved in json_lines(run("history", "--json"))] == [False]
    assert "already found" in run("resume", "--plain", stdin="week\n").stdout
    out = run("practice", "--plain", stdin="?\nknowledge\n/show\n").stdout
    assert "KNOWLEDGE is right" in out and "You solved 1 of 2 cards" in out
    assert json_lines(run("stats", "--json"))[0]["finished"] == 1
    assert "100% ┤" in run("stats").stdout


def test_dealt_puzzles_repeat_by_seed_and_play_by_code(run):
    command = "deal", "tiles", "--joker", "--no-plurals", "--count", 20, "--seed", 5, "--json"
    deals = json_lines(run(*command))
    assert deals == json_lines(run(*command)) and len({deal["code"] for deal in deals}) == 20
    deal = deals[0]
    assert list(deal) == [
        "code",
        "mode",
        "letters",
        "centre",
        "min_length",
        "goal",
        "bonus",
        "points",
        *["difficulty", "themes", "level", "plurals", "seconds", "word_list"],
    ]
    assert deal["code"] in run("deal", "tiles", "--joker", "--no-plurals", "--seed", 5).stdout
    played = run("play", *deal["code"].lower().split("-"), "--plain", stdin="\n".join(deal["goal"]))
    assert "Rank: Perfect" in played.stdout and "no plurals" in played.stdout


def test_deal_says_when_it_runs_out(run):
    done = run("deal", "tiles", "--size", 5, "--level", "easy", "--count", 5000, "--json")
    deals = json_lines(done)
    fair = [
        deal
        for deal in deals
        if max(4, 5 * sum(word.endswith("ing") for word in deal["goal"])) <= len(deal["goal"]) <= 12
    ]
    assert len({deal["code"] for deal in deals}) == len(deals) > len(fair) > 300
    assert fair == deals[: len(fair)] and f"fair puzzles after {len(fair):,}." in done.stderr
    assert f"dealt {len(deals):,} of the 5,000" in done.stderr


def test_plain_nudges_and_discarding(run, small_list):
    lines = "/clue 5\n/letter\n/letter\n/clue 8\n/clue\n/discard\nweek\n/discard\n\n"
    out = run(
        "wheel", "--letters", "ndeokgelw", "--dict", small_list, "--plain", stdin=lines
    ).stdout
    steps = [
        "Clue, 5 letters: (verb)",
        "5 letters, starting with K.",
        "5 letters, starting with K N.",
        "length '8'",
        "Clue, 4",
        "WEEK",
        "Discarded.",
    ]
    assert sorted(map(out.index, steps)) == list(map(out.index, steps))
    assert run("history").stdout == "" and "knowledge" not in out


def test_define(run):
    assert run("define", "Knives").stdout.startswith("knives (noun, from knife) ")
    assert "no definition; it is not in the word list" in run("define", "kdwl").stdout


def test_allow_block_and_forget_reach_lists_without_a_new_index(run, home, small_list):
    def listed():
        return set(run("words", "list", "--dict", small_list).stdout.split())

    before, indexes = listed(), set(home.glob("index-*"))
    run("words", "allow", "acre", "--dict", small_list)
    run("words", "block", "race", "--dict", small_list)
    assert before ^ listed() == {"acre", "race"}
    assert run("solve", "care", "--dict", small_list).stdout == "acre\ncare\n"
    run("words", "forget", "acre", "race", "--dict", small_list)
    assert listed() == before and set(home.glob("index-*")) == indexes


@posix_only
def test_a_full_disk_still_plays_and_says_so_once(run):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    play = "wheel", "--letters", "ndeokgelw", "--plain"
    run(*play, stdin="knee\n")
    done = run(*play, stdin="week\nwoke\n", preexec_fn=no_room, status=1)
    assert "Score 22." in done.stdout and done.stderr.count("Cannot save") == 1
    assert "Not saved: Word wheel, W1-KDGLNWEEO-4S0-K, 22 points (week, woke)" in done.stderr
    history = json_lines(run("history", "--json", preexec_fn=no_room))
    assert [saved["found"] for saved in history] == [["knee"]]


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("ulimit -f 8; WORDGAME words list > out", "file too large"),
        ("ulimit -f 0; WORDGAME --help > out", "file too large"),
        ("ulimit -f 0; WORDGAME --version > out", "file too large"),
        ("ulimit -f 0; WORDGAME define knife > out", "file too large"),
        ("ulimit -f 1; echo '****' | WORDGAME solve > out", "file too large"),
        ("WORDGAME solve abc >&-", "it is closed"),
        ("WORDGAME stats >&-", "it is closed"),
    ],
)
def test_output_that_is_not_written_whole_is_an_error(warm_home, command, cause, unbuffered):
    done = subprocess.run(
        command.replace("WORDGAME", f"'{WORDGAME}'"),
        shell=True,
        cwd=warm_home,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        f"Error: Cannot write to standard output: {cause}.\n",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_list_whose_name_is_not_utf_8_plays_to_the_end(run, small_list):
    words = small_list.rename(small_list.with_name(os.fsdecode(b"caf\xe9.txt")))
    run("wheel", "--letters", "ndeokgelw", "--dict", words, "--plain", stdin="week\n")
    assert [saved["finished"] for saved in json_lines(run("history", "--json"))] == [True]
    assert "Card 1 of 4" in run("practice", "--plain").stdout
