import re

from tests.helpers import change_word, practice_of, tiles, wheel
from wordgame.game.modes import TILES
from wordgame.game.rivals.rival import Rival
from wordgame.game.rules import RuleOptions
from wordgame.store.cards import NEW_A_DAY


def answers(practice):
    shown = []
    while practice.left:
        shown.append(practice.give_up().text.split()[-1].strip(".").lower())
    return shown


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
    assert outcome.solved and "team: (noun)" in outcome.details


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
    shown = practice_of(lobby).give_up().details.splitlines()[0]
    assert shown.startswith("All ") and {"hits", "this", "hist"} <= set(re.findall(r"\w+", shown))
    assert "shit" not in shown and "sith" not in shown


def test_two_editions_of_a_list_are_two_decks(new_lobby, small_list):
    for extra in "", "\nzoo":
        small_list.write_text(small_list.read_text() + extra)
        lobby = new_lobby(small_list)
        wheel(lobby, min_length=5).end()
    practice = practice_of(lobby)
    assert (practice.total, practice.place, practice.has_other_decks) == (4, "Card 1 of 2", True)
