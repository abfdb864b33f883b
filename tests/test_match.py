from itertools import pairwise

import pytest

from scripts.benchmark.ladder import share_won
from tests.helpers import json_lines
from wordgame.errors import InputError
from wordgame.game.answers import Answer, Kind
from wordgame.game.rivals.computer import LADDER
from wordgame.game.rivals.match_rules import Declared, result
from wordgame.play.match import Match, match_to_resume, new_match, open_opponents


def word(length, points=None):
    return Answer("a" * length, "a" * length, Kind.GOAL, False, points or length, "")


def test_only_the_longer_word_scores_or_both_if_level():
    rounds = (
        (word(7), word(6)),
        (word(6), word(6)),
        (None, word(3)),
        (word(9, 18), word(8)),
        (None, None),
    )
    assert [Declared(*words).points for words in rounds] == [
        (7, 0),
        (6, 6),
        (0, 3),
        (18, 0),
        (0, 0),
    ]


def test_another_conundrum_breaks_a_tie():
    level = [Declared(word(5), word(5))] * 5
    unsolved, lost = Declared(None, None), Declared(None, word(9, 10))
    assert [result(level + more) for more in ([], [unsolved], [unsolved, lost])] == [
        None,
        None,
        "lost",
    ]


def play_round(match, time, *, well):
    match.pick_the_rest()
    seat = match.seat()
    seat.resume()
    assert seat.race is None
    if well:
        seat.guess(max(seat.round.deal.answers, key=lambda answer: answer.points).word)
    time.passes(seconds=30)
    seat.room.tick()
    match.catch_up(seat.record)
    return seat


def begin(lobby, opponent="snail"):
    return new_match(lobby, opponent, lobby.source, "standard")


def test_the_sides_take_turns_to_pick_three_to_five_vowels(lobby, time):
    match = begin(lobby)
    for kind in "CCCCCC":
        match.pick(kind)
    with pytest.raises(InputError, match="must be vowels"):
        match.pick("C")
    picked = match.letters
    letters = play_round(match, time, well=False).round.deal.board.letters
    assert (
        letters.startswith(picked) and [c in "aeiou" for c in letters] == [False] * 6 + [True] * 3
    )
    assert match.choices == "" and match.announcement == "Snail picks 3 vowels."


def test_beating_one_opens_the_next_and_losing_does_not(lobby, time):
    with pytest.raises(InputError, match="Beat Snail first"):
        begin(lobby, "hen")
    for well, opened in (False, ["snail"]), (True, ["snail", "hen"]):
        match = begin(lobby)
        while not match.result:
            play_round(match, time, well=well)
        assert open_opponents(lobby.profile) == opened and len(match.played) == 6
    assert match.verdict.startswith("You beat Snail") and match.declared[-1].points == (10, 0)


def test_a_match_resumes_after_a_kill_at_any_point(new_lobby, time):
    def resumed():
        lobby = new_lobby(seed=None)
        return Match(lobby, match_to_resume(lobby.profile))

    match = begin(new_lobby())
    match.pick("V")
    assert resumed().letters == match.letters
    match.pick_the_rest()
    seat = match.seat()
    seat.resume()
    seat.guess(seat.round.deal.prize.word)
    time.passes(seconds=9)
    seat.room.tick()
    again = resumed().seat()
    assert again.round.found == seat.round.found and again.room.time_left == 21
    again.end()  # and killed before the words are declared
    assert resumed().declared == resumed().declared and resumed().record.score >= 5


def test_the_opponent_can_get_to_the_conundrum_first(lobby, time, monkeypatch):
    monkeypatch.setitem(LADDER, "snail", LADDER["snail"]._replace(wait=1e-6))
    monkeypatch.setattr("wordgame.game.rivals.computer.PLAYERS", LADDER)
    match = begin(lobby)
    for _ in range(5):
        play_round(match, time, well=True)
    seat = match.seat()
    seat.resume()
    time.passes(seconds=12)
    assert seat.guess(seat.round.deal.prize.word) is None
    match.catch_up(seat.record)
    assert match.declared[-1].points == (0, 10) and match.remark.startswith("Snail solved it")


@pytest.mark.parametrize(("weaker", "stronger"), pairwise(LADDER))
def test_each_opponent_beats_the_one_below_in_60_to_80_percent(lexicon, weaker, stronger):
    assert 0.6 <= share_won(lexicon, stronger, weaker, matches=300) <= 0.8


def test_a_match_in_plain_mode_hides_the_best_length_and_is_in_the_history(run):
    begun = run("match", "--seed", 1, "--plain", stdin="vvc\nx\ncccvvc\nzzz\n?\n").stdout
    assert "So far: " in begun and "par" not in begun and "Snail:" not in begun.split("Now")[1]
    (round_,) = json_lines(run("history", "--json"))
    assert (round_["rival"], round_["missed"], round_["match"]["result"]) == (None, None, None)
    ended = run("resume", "--plain", stdin="\n/end\n" * 6).stdout
    assert "Final scoreboard" in ended and "Snail won" in ended
    rounds = json_lines(run("history", "--json"))
    assert [r["mode"] for r in rounds] == ["longest"] * 5 + ["conundrum"]
    assert {(r["match"]["opponent"], r["match"]["result"]) for r in rounds} == {("snail", "lost")}
    assert "Match against Snail: lost" in run("history").stdout
