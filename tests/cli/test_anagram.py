"""`wordgame anagram`, as installed."""

import subprocess

import pytest

from tests.helpers import posix_only
from tests.terminal import WORDGAME, Terminal

ENDLESS = "It was the best of times, it was the worst of times, it was the age of wisdom"


def sets(done):
    return [" ".join(sorted(line.split())) for line in done.stdout.splitlines()]


def test_the_options_narrow_the_sets(run, tmp_path):
    (tmp_path / "own.txt").write_text("dormitory\ndirty\nroom\ndry\nit\n")

    def found(*options):
        return sets(run("anagram", "Dirty", "room!", "--dict", tmp_path / "own.txt", *options))

    assert found() == ["dormitory", "dirty room", "dry it room"]
    assert found("--max-words", 2) == found("--min", 3) == ["dormitory", "dirty room"]
    assert found("--limit", 1) == ["dormitory"]
    assert found("--with", "Moor") == ["dirty moor", "dry it moor"]
    assert found("--with", "moor", "--with", "it") == ["dry it moor"]


def test_rare_and_offensive_words_must_be_asked_for(run):
    def words(*arguments):
        return sets(run("anagram", *arguments, "--max-words", 1))

    assert "elints" not in words("listen")
    assert words("listen", "--level", "expert")[-1] == "elints"
    assert "shit" not in words("this", "--level", "expert")
    assert "shit" in words("this", "--level", "expert", "--offensive")


def test_the_players_words_count_as_in_solve(run):
    run("words", "block", "silent")
    run("words", "allow", "nestil", "elints")
    usual = set(sets(run("anagram", "listen")))
    assert {"listen", "nestil", "elints"} <= usual and "silent" not in usual
    named = set(sets(run("anagram", "listen", "--level", "standard")))
    assert "listen" in named and named.isdisjoint({"nestil", "elints", "silent"})


def test_finding_nothing_is_a_success_with_a_note(run):
    done = run("anagram", "zzzq")
    assert not done.stdout and "No anagrams. --level expert" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "PHRASE"), (["catch 22"], "'2'"), (["cab", "--with", "cob"], "short of O")],
)
def test_bad_usage_names_its_cause(run, arguments, cause):
    done = run("anagram", *arguments, status=2)
    assert not done.stdout and cause in done.stderr


def test_a_reader_may_stop_an_endless_search(warm_home):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([WORDGAME, "anagram", ENDLESS], **pipes) as process:
        try:
            first = process.stdout.readline()
            process.stdout.close()
            assert process.wait(60) == 0
        finally:
            process.kill()
        assert process.stderr.read().count("long search") == 1
    assert sorted(filter(str.isalpha, first)) == sorted(filter(str.isalpha, ENDLESS.lower()))


@posix_only
@pytest.mark.parametrize("phrase", ["clint eastwood", ENDLESS])
def test_a_terminal_shows_one_screenful_with_the_best_still_in_view(run, phrase):
    best = run("anagram", phrase, "--limit", 1).stdout
    with Terminal(WORDGAME, "anagram", phrase, size=(60, 20)) as terminal:
        assert terminal.wait_for_exit() == 0
    assert best[:50].strip() in terminal.text and "--limit" in terminal.text
    assert terminal.screen.cursor.y >= 15


@posix_only
def test_a_limit_overrides_the_screenful(warm_home):
    with Terminal(WORDGAME, "anagram", "clint eastwood", "--limit", "50") as terminal:
        assert terminal.wait_for_exit() == 0
    assert terminal.output.count(b"\n") == 50
