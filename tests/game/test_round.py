import pytest

from tests.helpers import SMALL_LIST, index_of
from wordgame.errors import InputError, WordgameError
from wordgame.game import wording
from wordgame.game.answers import Kind
from wordgame.game.boards.board import Board
from wordgame.game.deal import solve_puzzle
from wordgame.game.hints import masked
from wordgame.game.modes import TILES, WHEEL
from wordgame.game.round import Act, Move, Round
from wordgame.game.rules import RuleOptions
from wordgame.words.player_words import PlayerWords


def round_of(index, letters="ndeokgelw", mode=WHEEL, player_words=PlayerWords(), found=(), **asked):  # noqa: B008
    deal = solve_puzzle(index, RuleOptions(mode, **asked).puzzle(letters, None, ""), player_words)
    return Round(deal, [Move(Act.FIND, word) for word in found])


@pytest.fixture(scope="module")
def small():
    return index_of(SMALL_LIST)


def test_a_joker_stands_for_one_letter_only(small):
    deal = round_of(small, "r,c,e,a,*", TILES).deal
    assert {a.word: a.jokers for a in deal.goal} == {
        "care": "",
        "carve": "v",
        "race": "",
        "reach": "h",
    }
    assert deal.shown(deal.by_key["reach"]) == "reacH"


def test_points(lexicon):
    answers = round_of(lexicon).deal.by_key
    assert answers["week"].points == 4 + 1 + 1 + 5
    assert answers["kneel"].points == 9 + 2
    assert answers["knowledge"].points == (18 + 2 * 5) * 2
    answers = round_of(lexicon, "rcea*", TILES).deal.by_key
    assert answers["reach"].points == (6 + 2) * 2
    assert round_of(lexicon, "rceat*", TILES).deal.by_key["races"].points == 6


def test_a_form_in_s_that_uses_every_letter_scores_and_counts_in_full(lexicon):
    for word in "retains", "nastier":
        round_ = round_of(lexicon, "tearsin", TILES, found=[word])
        assert (round_.score, round_.standing.count.progress) == (26, 26)


def test_a_rank_needs_its_whole_share_of_par(lexicon):
    timed = round_of(lexicon, "egaidnarr", seconds=180)  # 3.6, 9, 14.4, 19.8, 27 and 36
    assert [step.needs for step in timed.standing.ladder] == [4, 9, 15, 20, 27, 36]


def test_the_count_on_screen_keeps_goal_words_and_bonus_words_apart(lexicon):
    found = ["tears", "stare", "snit"]
    timed = round_of(lexicon, "tearsinxx", seconds=45, found=found)
    assert wording.standing(timed) == "1 word + 1 bonus, target 9"
    untimed = round_of(lexicon, "tearsinxx", found=found)
    assert wording.standing(untimed) == f"1 of {len(untimed.deal.goal)} words + 1 bonus"


def test_tiles_are_ranked_by_points_so_a_long_word_beats_several_short_ones(lexicon):
    short, long = (
        round_of(lexicon, "hrvieca", TILES, found=words).standing
        for words in (["air", "are", "ear", "era"], ["archive"])
    )
    assert (short.count.progress, long.count.progress) == (12, (15 + 6) * 2)
    assert (short.rank, long.rank) == ("Warming up", "Starter")


def test_a_word_found_after_it_was_shown_does_not_count_on_replay(small):
    moves = [
        ("find", "knee"),
        ("uncover", "woke 4"),
        ("find", "woke"),
        ("hint", "4"),
        ("find", "week"),
    ]
    replayed = Round(round_of(small).deal, [Move(Act(act), value) for act, value in moves])
    assert list(replayed.found) == ["knee"]


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("elk", "too short (4 letters or more)"),
        ("kite", "no I or T tile"),
        ("kook", "too many Os (you have 1)"),
        ("gold", "centre letter K is missing"),
        ("WEEK", "already found"),
        ("woke", "blocked by you"),
        ("kdwl", "not in the word list"),
        ("[/b]", "letters only"),
    ],
)
def test_a_refusal_says_why(small, guess, reason):
    round_ = round_of(small, player_words=PlayerWords(blocked=frozenset(["woke"])), found=["week"])
    assert reason in wording.refusal(round_.judge(guess), round_.deal)


def test_a_refusal_counts_the_joker(small):
    round_ = round_of(small, "rcea*", TILES)
    assert wording.refusal(round_.judge("chair"), round_.deal) == (
        "CHAIR: no H or I tile, and only 1 joker"
    )


def test_plurals_are_bonus_words_that_do_not_raise_the_rank(lexicon):
    round_ = round_of(lexicon, "tearsinxx", found=["tears", "stare", "snit"])
    assert [answer.kind for answer in round_.found.values()] == [Kind.BONUS, Kind.GOAL, Kind.BONUS]
    assert round_.standing.count.progress == 2
    strict = round_of(lexicon, "tearsin", TILES, plurals=False)
    assert "plurals are off" in wording.refusal(strict.judge("tears"), strict.deal)


def test_an_offensive_word_counts_quietly(lexicon):
    round_ = round_of(lexicon, "shitter", TILES)
    assert round_.judge("shit").points == 7
    assert "shit" not in [answer.word for answer in round_.deal.goal + round_.deal.bonus]


def test_an_allowed_word_is_a_bonus_word_if_it_fits(small):
    deal = round_of(
        small, player_words=PlayerWords(allowed=frozenset(["glowk", "lodge", "kayak"]))
    ).deal
    assert [answer.word for answer in deal.bonus] == ["glowk"]


def test_given_letters_widen_to_find_goal_words(lexicon):
    assert [a.word for a in round_of(lexicon, "cwm", TILES).deal.goal] == ["cwm"]
    goal = [a.word for a in round_of(lexicon, "vireo", TILES).deal.goal]
    assert {"over", "vireo"} <= set(goal) and "rive" not in goal


def test_ranks_follow_par(lexicon):
    untimed, timed = (round_of(lexicon, "egaidnarr", seconds=s) for s in (0, 100))
    assert untimed.standing.count.par == len(untimed.deal.goal) > 20 == timed.standing.count.par
    assert [step.needs for step in timed.standing.ladder] == [2, 5, 8, 11, 15, 20]
    seen = [(timed.standing.rank, wording.target(timed))]
    for answer in timed.deal.goal:
        timed.apply(Move(Act.FIND, answer.key))
        seen.append((timed.standing.rank, wording.target(timed)))
    assert seen[1] == ("Warming up", "1 word to Starter")
    assert seen[8] == ("Good", "3 words to Very good")
    assert seen[-2:] == [("Genius", "1 more to Perfect"), ("Perfect", "Every familiar word found")]


@pytest.mark.parametrize(
    ("step", "four_letters"),
    [
        (1, ["____", "____"]),
        (2, ["k___", "w___"]),
        (3, ["kn__", "wo__"]),
        (4, ["knee", "woke"]),
    ],
)
def test_hint_steps(small, step, four_letters):
    round_ = round_of(small, found=["week"])
    round_.apply(Move(Act.HINT, str(step)))
    assert [
        masked(round_, a, "_") for a in round_.standing.missing if len(a.key) == 4
    ] == four_letters


def test_only_the_last_step_spells_out_a_short_word():
    round_ = round_of(index_of(["at", "cat"]), "cat", TILES, min_length=2)
    round_.apply(Move(Act.HINT, "3"))
    assert masked(round_, round_.deal.by_key["at"], "_") == "a_"


def test_a_revealed_word_is_missed(small):
    round_ = round_of(small)
    round_.apply(Move(Act.HINT, "4"))
    assert "missed" in wording.refusal(round_.judge("week"), round_.deal)


@pytest.mark.parametrize(
    ("asked", "letters", "centre", "cause"),
    [
        (RuleOptions(WHEEL), "ndeokgelw", "z", "centre Z is not among"),
        (RuleOptions(WHEEL), "ndeokgelw", "ke", "one letter"),
        (RuleOptions(WHEEL), "abc", None, "takes 5 to 9 letters, not 3"),
        (RuleOptions(WHEEL), "ndeokgel*", None, "no jokers"),
        (RuleOptions(TILES), "ab***", None, "at most 2 jokers"),
        (RuleOptions(TILES), "ab3de", None, "'3'"),
        (RuleOptions(TILES, min_length=6), "abcde", None, "from 1 to 5"),
        (RuleOptions(TILES, seconds=-1), "abcde", None, "time must be"),
        (RuleOptions(TILES, size=7), "abcde", None, "has 5 letters"),
    ],
)
def test_impossible_settings_name_their_cause(asked, letters, centre, cause):
    with pytest.raises(InputError, match=cause):
        asked.puzzle(letters, centre, "")


def test_letters_that_make_no_word(small):
    with pytest.raises(WordgameError, match="ZZZZZ make no word"):
        round_of(small, "zzzzz", TILES)


def test_real_tiles_are_used_before_the_joker():
    assert Board("e*xe").cells_for("eeee") == [0, 3, 1, None]
    assert Board("e*xe").cells_for("e", preferred=[3]) == [3]
