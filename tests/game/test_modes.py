import re
from pathlib import Path
from random import Random

import pytest

import wordgame
from tests.helpers import index_of, json_lines
from wordgame.game import wording
from wordgame.game.deal import solve_puzzle
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import HIVE, LONGEST, MODES
from wordgame.game.round import Act, Move, Round
from wordgame.game.rules import RuleOptions
from wordgame.words import bundled


def round_of(index, mode, letters, found=(), **asked):
    deal = solve_puzzle(index, RuleOptions(mode, **asked).puzzle(letters, None, ""))
    return Round(deal, [Move(Act.FIND, word) for word in found])


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


def test_published_hives_give_their_answers_and_their_points(run, shared, tmp_path):
    offensive = set(bundled.words("offensive.txt"))
    for letters, centre, answers, total in rows(shared / "data/hive.tsv"):
        (path := tmp_path / f"{letters}.txt").write_text(answers.replace(" ", "\n"))
        solved = run("solve", letters, "--centre", centre, "--min", 4, "--reuse", "--dict", path)
        assert solved.stdout.split() == sorted(answers.split())
        deal = solve_puzzle(
            index_of(answers.split()), RuleOptions(HIVE).puzzle(letters, centre, "")
        )
        assert deal.score(list(deal.answers)) == int(total)
        assert {answer.word for answer in deal.goal} == set(answers.split()) - offensive


def test_deal_gives_the_points_for_every_goal_word(run, small_list):
    (hive,) = json_lines(
        run("deal", "hive", "--letters", "nlwkeod", "--dict", small_list, "--json")
    )
    assert (hive["centre"], hive["goal"], hive["points"]) == (
        "k",
        ["knee", "kneel", "week", "woke"],
        8,
    )
    (longest,) = json_lines(run("deal", "longest", "--letters", "ndeokgelw", "--json"))
    assert (longest["goal"], longest["points"]) == (["knowledge"], 18)


def test_hive_points_and_refusals(lexicon):
    round_ = round_of(lexicon, HIVE, "tacphin")
    assert [round_.judge(word).points for word in ("chip", "panic", "picnic")] == [1, 5, 6]
    assert round_of(lexicon, HIVE, "dfgohit").judge("dogfight").points == 8 + 7
    assert "centre letter P" in wording.refusal(round_.judge("that"), round_.deal)
    assert "no E tile" in wording.refusal(round_.judge("peep"), round_.deal)
    plural = round_of(lexicon, HIVE, "staprin", found=["paints"])
    assert (plural.score, plural.standing.count.progress) == (6, 6) and plural.found[
        "paints"
    ] in plural.deal.bonus


def test_hive_genius_is_seventy_percent_rounded_half_up():
    words = ["abcdefg", "dada", "adad", "daad", "adda", "dddd", "ddddda"]  # 25 points: 17.5
    assert round_of(index_of(words), HIVE, "abcdefg").standing.ladder[-1] == ("Genius", 18)
    assert round_of(index_of(words[:-1]), HIVE, "abcdefg").standing.ladder[-1] == ("Genius", 13)


def test_dealt_hives_are_fair(lexicon):
    dealer, rng = Dealer(lexicon, RuleOptions(HIVE).rules()), Random(0)
    for deal in (dealer.deal(rng) for _ in range(100)):
        letters = deal.board.letters
        assert len(set(letters)) == 7 and "s" not in letters and 20 <= len(deal.goal) <= 60
        assert any(set(answer.key) == set(letters) for answer in deal.goal)
        assert all(letters[3] in answer.key for answer in deal.answers)


def test_dealt_longest_racks_are_fair(lexicon):
    dealer, rng = Dealer(lexicon, RuleOptions(LONGEST).rules()), Random(0)
    standard = set(bundled.words("standard.txt"))
    for deal in (dealer.deal(rng) for _ in range(200)):
        assert 3 <= sum(letter in "aeiou" for letter in deal.board.letters) <= 5
        familiar = [answer.word for answer in deal.answers if answer.word in standard]
        longest = max(map(len, familiar))
        assert longest >= 7 and [a.word for a in deal.goal] == [
            w for w in familiar if len(w) == longest
        ]


@pytest.mark.parametrize(
    ("found", "score", "rank", "target"),
    [
        ([], 0, "Warming up", "4 letters to Starter"),
        (["dream", "ride"], 5, "Steady", "1 letter to Good"),
        (["ride", "admire", "dream"], 6, "Good", "1 letter to Excellent"),
        (["ride", "impaired"], 8, "Perfect", "No familiar word is longer"),
    ],
)
def test_only_the_longest_word_counts(lexicon, found, score, rank, target):
    round_ = round_of(lexicon, LONGEST, "mprnieadi", found)
    assert (round_.score, round_.standing.rank, wording.target(round_)) == (score, rank, target)


def test_a_rare_word_beats_the_familiar_ones(lexicon):
    round_ = round_of(lexicon, LONGEST, "lcmaiteno", ["melanotic"])
    assert (round_.standing.count.par, round_.score, wording.target(round_)) == (
        7,
        18,
        "Longer than any familiar word!",
    )
    assert round_.found["melanotic"] in round_.deal.beyond_the_goal


def test_a_win_in_longest_makes_no_practice_card_and_a_loss_few(lobby):
    for word, cards in ("impaired", 0), ("dream", 2):
        seat = lobby.given(RuleOptions(LONGEST), "mprnieadi", None)
        seat.guess(word)
        seat.end()
        assert len(lobby.profile.cards_due()) == cards


def test_our_longest_word_is_mostly_as_long_as_the_programmes(lexicon, shared):
    rounds = rows(shared / "data/longest.tsv")
    ours = [
        round_of(lexicon, LONGEST, letters, level="expert").standing.count.par
        for letters, _ in rounds
    ]
    theirs = [len(words.split()[0]) for _, words in rounds]
    assert sum(a >= b for a, b in zip(ours, theirs, strict=True)) >= 0.9 * len(rounds)


def test_about_one_dealt_longest_in_ten_has_a_familiar_nine_letter_word(lexicon):
    dealer, rng = Dealer(lexicon, RuleOptions(LONGEST).rules()), Random(0)
    assert 40 <= sum(len(dealer.deal(rng).prize.key) == 9 for _ in range(600)) <= 80


def test_the_core_never_asks_which_mode_or_board_it_has():
    """Only the daily set and a match are made of particular modes, and one is the default."""
    names = "|".join(MODES)
    naming = re.compile(
        rf"\b({names.upper()})\b|(modes|boards)\.({names}|ring|honeycomb|scramble)\b"
    )
    package = Path(wordgame.__file__).parent
    files = [path for path in package.rglob("*.py") if path.parent.name not in ("modes", "boards")]
    assert {path.stem for path in files if naming.search(path.read_text("utf-8"))} == {
        *["daily", "dailies", "wording", "settings"],
        *["match", "match_rules", "between_rounds", "coach"],
        *["host", "plan", "requests"],
    }
