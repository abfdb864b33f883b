import os

import pytest

from tests.helpers import change_word, practice_of, sql, tiles, wheel
from wordgame.game.modes import TILES
from wordgame.game.rivals.rival import Rival
from wordgame.game.rules import RuleOptions
from wordgame.plain.lines import Console
from wordgame.plain.practice import practise
from wordgame.play.profile import Profile
from wordgame.store.cards import NEW_A_DAY


def answers(practice):
    """Gives up on every card, and returns their words in the order in which they first came."""
    while practice.left:
        practice.give_up()
    return [review.word for review in practice.first_goes]


def test_the_longest_and_most_often_missed_come_first(new_lobby, small_list):
    lobby = new_lobby(small_list)
    for found in ["week"], ["week", "knee"]:
        seat = wheel(lobby)
        for word in found:
            seat.guess(word)
        seat.end()
    assert answers(practice_of(lobby)) == ["knowledge", "kneel", "woke", "knee"]


def test_any_valid_anagram_counts_and_shows_its_definition(lobby):
    tiles(lobby, "team", min_length=4).end()
    practice = practice_of(lobby)
    assert practice.total == 1 and practice.board.letters not in ("team", "meat", "mate", "tame")
    assert "Use all 4" in practice.answer("tea").text
    assert "not in the word list" in practice.answer("mtae").text
    outcome = practice.answer("META")
    meanings = {each.word: each.meaning for each in outcome.anagrams}
    assert outcome.solved and meanings["team"].startswith("(noun)")


def test_reviews_are_spaced(new_lobby, small_list, time):
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=5).end()
    practice = practice_of(lobby)
    practice.answer("knowledge")
    practice.give_up()
    assert len(lobby.profile.cards_due()) == 0
    time.passes(minutes=11)
    assert practice_of(lobby).answer("kneel").solved
    time.passes(hours=5)
    assert len(lobby.profile.cards_due()) == 0
    time.passes(days=5)
    assert len(lobby.profile.cards_due()) == 2


def test_new_cards_are_capped_by_the_day(lobby, time):
    lobby.deal(RuleOptions(TILES, joker=True).rules()).end()
    assert len(answers(practice_of(lobby))) == NEW_A_DAY
    assert len(lobby.profile.cards_due()) == 0
    time.passes(days=1)
    assert (
        len(lobby.profile.cards_due()) == 2 * NEW_A_DAY
    )  # yesterday's failures, and today's new ones


def test_a_blocked_word_does_not_come_back(new_lobby, small_list):
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=5).end()
    change_word(lobby, "block", "knowledge")
    assert answers(practice_of(lobby)) == ["kneel"]


def test_a_blocked_anagram_is_refused(lobby):
    tiles(lobby, "team", min_length=4).end()
    change_word(lobby, "block", "meat")
    practice = practice_of(lobby)
    assert practice.answer("meat").text == "MEAT: blocked by you" and practice.answer("tame").solved


def days_until_due(lobby, time):
    days = 0
    while not lobby.profile.cards_due():
        time.passes(hours=6)
        days += 0.25
    return days


def test_a_card_solved_with_help_comes_back_sooner_but_ever_more_slowly(
    new_lobby, small_list, time
):
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=9).end()
    waits = []
    for _ in range(4):
        practice = practice_of(lobby)
        practice.attempt.hint()
        assert practice.answer("knowledge").solved
        waits.append(days_until_due(lobby, time))
    # FSRS's first stabilities are 1.3 days for hard, and 2.3 for good.
    assert waits[0] == 1 and waits == sorted(set(waits))


def test_a_card_solved_at_once_waits_two_days(new_lobby, small_list, time):
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=9).end()
    practice_of(lobby).answer("knowledge")
    assert days_until_due(lobby, time) == 2


def test_a_miss_is_counted_once_however_often_its_round_is_saved(new_lobby, small_list):
    lobby = new_lobby(small_list)
    once = wheel(lobby)
    elsewhere = new_lobby().reopen(once.guess("woke") and once.record.name)
    once.guess("knee")
    once.end()
    elsewhere.end()
    for _ in range(3):
        once.add_rival(Rival("Sam", ()))
    for _ in range(2):
        twice = wheel(lobby)
        twice.guess_all(["week", "knee"])
        twice.end()
    assert answers(practice_of(lobby)) == ["knowledge", "kneel", "woke", "week"]


def test_a_revealed_card_shows_every_anagram_but_the_offensive_and_the_blocked(lobby):
    tiles(lobby, "this", min_length=4).end()
    change_word(lobby, "block", "sith")
    shown = {each.word for each in practice_of(lobby).give_up().anagrams}
    assert {"hits", "this", "hist"} <= shown
    assert "shit" not in shown and "sith" not in shown


@pytest.fixture
def two_cards(new_lobby, small_list):
    """A lobby in which KNOWLEDGE and KNEEL are due, in that order."""
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=5).end()
    return lobby


def test_a_missed_card_comes_back_in_the_sitting_and_counts_once(two_cards):
    practice = practice_of(two_cards)
    assert practice.give_up().comeback == "It comes back in this sitting."
    assert practice.answer("kneel").comeback == "It comes back in 2 days."
    assert practice.place == "Once more, 1 to go" and practice.answer("knowledge").solved
    assert practice.left == 0 and two_cards.profile.practice_totals() == (1, 2, 1)
    assert practice.summary == [
        "You solved 1 of 2 cards.",
        "You got 1 more at a later go.",
        "The first comes back in 1 day.",
    ]


def test_a_card_missed_three_times_is_left_for_later(two_cards):
    practice = practice_of(two_cards)
    answers(practice)
    assert [review.word for review in practice.reviews] == ["knowledge", "kneel"] * 3
    assert practice.reviews[-1].comeback == "It comes back in 10 minutes."


@pytest.mark.parametrize(
    ("helps", "solved"),
    [(["clue", "clue"], True), (["hint"] * 2, False), (["hint", "clue"], False)],
)
def test_more_than_one_hint_is_forgetting(two_cards, time, helps, solved):
    practice = practice_of(two_cards)
    for name in helps:
        getattr(practice.attempt, name)()
    assert practice.answer("knowledge").solved is solved
    time.passes(minutes=11)
    assert len(two_cards.profile.cards_due()) == practice.left == (1 if solved else 2)


def test_undo_puts_back_the_schedule_the_order_and_the_count(two_cards, home, time):
    practice_of(two_cards).answer("knowledge")
    time.passes(days=3)
    before = sql(home, "SELECT * FROM cards")
    practice = practice_of(two_cards)
    practice.give_up()
    practice.answer("kneel")
    assert two_cards.profile.practice_totals() == (2, 3, 2)
    assert [practice.undo() for _ in range(3)] == [True, True, False]
    assert sql(home, "SELECT * FROM cards") == before
    assert two_cards.profile.practice_totals() == (1, 1, 1)
    assert practice.place == "Card 1 of 2" and answers(practice) == ["knowledge", "kneel"]


def test_a_sitting_that_was_exported_half_way_is_completed_by_a_later_import(
    run, two_cards, tmp_path
):
    practice = practice_of(two_cards)
    for word in "knowledge", "kneel":
        practice.answer(word)
        run("export", tmp_path / f"{word}.db")
    elsewhere = os.environ | {"WORDGAME_HOME": str(tmp_path / "elsewhere")}
    for word in "knowledge", "kneel", "knowledge":
        run("import", tmp_path / f"{word}.db", env=elsewhere)
    assert Profile(tmp_path / "elsewhere").practice_totals() == (1, 2, 2)


def test_sorting_lasts_until_a_shuffle(two_cards):
    practice = practice_of(two_cards)
    practice.sort()
    practice.give_up()
    assert practice.board.letters == "eekln"
    practice.shuffle()
    practice.give_up()
    assert practice.board.letters != "deegklnow"


def heard(practice, *typed):
    lines, said = iter(typed), []
    practise(practice, Console(lambda _: next(lines, None), said.append, True, True))
    return said


def test_plain_practice_repeats_the_letters_only_if_asked(two_cards):
    said = heard(practice_of(two_cards), "/sort", "?", "?", "?", "knowledeg", "/letters")
    card = "Card 1 of 2: D E E G K L N O W. Make one word with all the letters."
    assert said[3:] == [
        card,
        "It begins with K. With one more hint, the card counts as missed.",
        "It begins with K N. The card now counts as missed.",
        "It begins with K N O.",
        "KNOWLEDEG: not in the word list",
        card,
    ]


def test_the_last_card_can_be_undone_aloud(two_cards):
    said = heard(practice_of(two_cards), "knowledge", "kneel", "/undo", "/show", "kneel", "")
    assert "The last rating is undone." in said
    assert said[-2].startswith("You solved 1 of 2 cards.") and said[-1] == "To learn: kneel."


def test_a_long_card_is_read_aloud_on_request(lobby):
    tiles(lobby, "team", min_length=4).end()
    said = heard(practice_of(lobby), "/show", "/more")
    asked = next(n for n, line in enumerate(said) if line.startswith("/more reads all"))
    rare = [n for n, line in enumerate(said) if line.startswith("meta, not asked for: ")]
    assert len(rare) == 1 and rare[0] > asked
