from random import Random

import pytest

from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import CONUNDRUM
from wordgame.game.round import Refusal
from wordgame.game.rules import RuleOptions
from wordgame.play.nudges import Nudges
from wordgame.play.outcome import Outcome
from wordgame.words import bundled


@pytest.mark.parametrize("size", [5, 9, 12])
def test_a_dealt_conundrum_has_one_familiar_answer_and_is_often_two_words(lexicon, size):
    accepted, familiar = bundled.words("accepted.txt"), set(bundled.words("standard.txt"))
    by_letters = {}
    for word in accepted:
        by_letters.setdefault("".join(sorted(word)), []).append(word)
    dealer, rng, pairs = Dealer(lexicon, RuleOptions(CONUNDRUM, size).rules()), Random(0), 0
    for deal in (dealer.deal(rng) for _ in range(60)):
        letters = deal.board.letters
        (answer,) = by_letters["".join(sorted(letters))]
        assert [a.word for a in deal.answers] == [answer] and answer in familiar - {letters}
        pairs += any({letters[:n], letters[n:]} <= familiar for n in range(size))
    assert pairs >= 30 or size == 5


def test_any_real_word_wins_and_ends_the_round(lobby):
    seat = lobby.given(RuleOptions(CONUNDRUM), "tearsin")
    assert seat.guess("stare").reason is Refusal.TOO_SHORT
    assert [answer.word for answer in seat.guess_all(["stearin", "nastier"])] == ["stearin"]
    assert seat.is_over and (seat.round.score, seat.round.standing.rank) == (10, "Perfect")
    assert not lobby.profile.cards_due()


def test_each_hint_costs_a_rank_and_spelling_it_out_ends_the_round(lobby):
    ranks = []
    for hints in range(10):
        seat = lobby.given(RuleOptions(CONUNDRUM), "quailhern")
        for _ in range(hints):
            Nudges(seat).uncover()
        seat.guess("harlequin")
        ranks.append(seat.round.standing.rank)
    assert ranks == ["Perfect", "Excellent", "Good", "Steady", *["Starter"] * 5, "Warming up"]
    assert seat.is_over


def test_the_best_is_the_fastest_without_hints(lobby, time):
    bests = []
    for seconds, hints in (20, 0), (25, 0), (5, 1), (9, 0):
        seat = lobby.deal(RuleOptions(CONUNDRUM).rules())
        seat.resume()
        time.passes(seconds=seconds)
        for _ in range(hints):
            Nudges(seat).uncover()
        seat.guess(seat.round.deal.prize.word)
        bests.append(Outcome(lobby, seat).is_personal_best)
    assert bests == [False, False, False, True]
    assert lobby.profile.rounds.stats().bests["conundrum"].as_a_best == "0:09"


def test_the_hint_key_gives_a_clue_and_then_letters(run):
    out = run("conundrum", "--letters", "quailhern", "--plain", stdin="?\n?\n?\nharlequin\n").stdout
    assert out.index("Clue, 9 letters") < out.index("starting with H.") < out.index("with H A.")
    assert "Rank: Steady" in out
