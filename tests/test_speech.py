"""Plain mode, as a screen reader would say it."""

import re

from tests.helpers import tiles, wheel
from wordgame.plain.lines import Console
from wordgame.plain.round import play


def heard(lobby, seat, *lines):
    """What is said first, and then after each line."""
    typed, said = iter(lines), [""]

    def read(wait):
        said.append("")
        return next(typed, None)

    def say(text):
        said[-1] += text + "\n"

    play(lobby, seat, Console(read, say, is_terminal=True, is_heard=True))
    return said


def test_hints_are_sentences(new_lobby, small_list):
    lobby = new_lobby(small_list)
    _, count, first, two, letter, letters, *_ = heard(
        lobby, wheel(lobby), "?", "?", "?", "/letter", "/letters"
    )
    assert "4 letters: 3 left." in count
    assert "4 letters: 1 starts with K, 2 start with W." in first
    assert "1 starts with K N, 1 starts with W E, 1 starts with W O." in two
    assert letter == "4 letters, starting with K N E.\n"
    assert letters == "Letters: N D E O K G E L W. Every word needs the centre, K.\n"


def test_many_bonus_words_come_as_the_best_few_unless_all_are_asked_for(lobby):
    seat = tiles(lobby, "aeinrstlo", seconds=0)
    _, _, best, every, *_ = heard(lobby, seat, "/end", "/bonus", "/bonus all")
    assert "ask for /bonus all" in best and len(best.split()) < 80 < len(every.split())


def test_results_are_short_and_the_rest_comes_on_request(lobby):
    seat = tiles(lobby, "aeinrstlo*", seconds=0)
    said = heard(
        lobby, seat, "astride", "/end", "/found", "/missed", "/define astride", "/share", "Ann"
    )
    opening, _, results, found, missed, meaning, question, shared, *_ = said
    assert "O joker." in opening and len(results.split()) < 90 < len(missed.split())
    assert re.search(r"You missed [\d,]+ words", results) and "WG1" not in results
    assert "astride 12 (joker D)" in found and meaning.startswith("astride: (")
    assert "call you" in question and "wordgame play WG1" in shared
    assert not re.search(r"[a-z][A-Z]|[_★🟩⬜]", opening + results + found + missed)


def test_a_pipe_still_gets_every_solution(run):
    results = run("wheel", "--letters", "ndeokgelw", "--plain").stdout
    solutions = run("solve", "ndeokgelw", "--centre", "k", "--min", 4).stdout.split()
    assert set(solutions) <= set(re.findall(r"([a-z]+) \d+", results)) and len(solutions) > 30
