from random import Random

import pytest

from tests.helpers import change_word, wheel
from wordgame.errors import WordgameError
from wordgame.game.answers import Answer
from wordgame.game.daily import Daily
from wordgame.game.round import Refusal
from wordgame.game.terms import Hint
from wordgame.play.nudges import Nudges


@pytest.fixture
def games(new_lobby):
    wheel(new_lobby()).resume()
    return new_lobby().resume(), new_lobby().resume()


def test_a_round_ended_anywhere_is_ended_everywhere(games, new_lobby):
    one, two = games
    one.guess("week")
    assert two.guess("week").reason is Refusal.ALREADY_FOUND
    one.end()
    assert two.guess("knowledge") is None and two.interruption == "Ended in another window"
    assert [s.score for s in new_lobby().profile.rounds.latest(9)] == [11]


def test_words_revealed_in_one_game_are_refused_in_the_other(games):
    one, two = games
    for _ in Hint:
        one.hint()
    assert two.guess("knowledge").reason is Refusal.REVEALED


def test_a_rank_reached_between_two_games_counts_for_the_streak(new_lobby):
    lobby = new_lobby()
    games = lobby.daily(Daily(lobby.profile.today)), new_lobby().daily(Daily(lobby.profile.today))
    round_ = games[0].round
    for turn, answer in enumerate(round_.deal.goal[: round_.standing.ladder[0].needs]):
        games[turn % 2].guess(answer.word)
    assert lobby.profile.rounds.streak().current == 1


def test_a_word_accepted_while_saving_failed_outlives_the_other_games_reveal(
    games, disk, new_lobby
):
    one, two = games
    disk.is_full = True
    assert two.guess("knowledge").points == 56
    disk.is_full = False
    for _ in Hint:
        one.hint()
    one.end()
    two.pause(), two.end()
    assert list(new_lobby().reopen(one.record.name).round.found) == ["knowledge"]


def test_a_daily_begun_twice_with_different_allowed_words_keeps_them(new_lobby):
    lobby = new_lobby()
    one = lobby.daily(Daily(lobby.profile.today))
    change_word(lobby, "allow", "dcfs")
    two = new_lobby().daily(Daily(lobby.profile.today))
    one.guess("find")
    two.guess("dcfs")
    one.guess("dine")
    later = new_lobby()
    assert (
        {"find", "dcfs", "dine"}
        == set(later.daily(Daily(later.profile.today)).round.found)
        == set(one.round.found)
    )
    assert not later.profile.database.damage


def test_discarding_goes_by_the_stored_round(new_lobby, time):
    lobby = new_lobby()
    stale = lobby.daily(Daily(lobby.profile.today))
    stale.resume()
    stale.pause()
    other = new_lobby().daily(Daily(lobby.profile.today))
    other.guess_all(["find", "dine", "dice"])
    stale.discard()
    assert lobby.profile.rounds.streak().current == 1
    time.passes(seconds=1)
    lobby.daily(Daily(lobby.profile.today)).guess("diet")
    assert other.guess("edit") is None and other.interruption == "Discarded in another window"
    assert list(new_lobby().resume().round.found) == ["diet"]


def test_a_discard_that_cannot_be_saved_says_so(lobby, disk):
    seat = wheel(lobby)
    seat.guess("week")
    disk.is_full = True
    with pytest.raises(WordgameError, match="cannot be discarded"):
        seat.discard()
    assert list(lobby.resume().round.found) == ["week"]


@pytest.mark.parametrize("seed", range(25))
def test_random_play_keeps_every_accepted_word_and_scores_nothing_after_the_end(
    games, new_lobby, disk, time, seed
):
    rng, accepted, has_ended = Random(seed), {}, False
    words = [answer.word for answer in games[0].round.deal.answers]
    for game in games:
        game.resume()
    for _ in range(60):
        game, roll = rng.choice(games), rng.random()
        time.passes(seconds=1)
        disk.is_full = seed % 2 and rng.random() < 0.3
        if roll < 0.7:
            verdict = game.guess(rng.choice(words))
            assert not (has_ended and verdict)
            if isinstance(verdict, Answer):
                accepted[verdict.key] = verdict.points
        elif roll < 0.97:
            rng.choice([game.hint, game.shuffle, Nudges(game).uncover])()
        else:
            disk.is_full = False
            game.end()
            has_ended = True
    disk.is_full = False
    for game in games:
        game._rounds._database.catch_up()
    lobby = new_lobby()
    assert set(lobby.reopen(games[0].record.name).round.found) == set(accepted)
    assert lobby.profile.rounds.latest(9)[0].score == sum(accepted.values())
