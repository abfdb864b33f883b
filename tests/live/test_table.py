import pytest

from tests.live.guests import WHEEL_PLAN, begin, says, sit
from wordgame.errors import InputError
from wordgame.game.modes import CONUNDRUM, LONGEST, MODES, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.live.parties import Doorway, Host
from wordgame.live.requests import Ask, Shuffle
from wordgame.live.table.plan import Plan
from wordgame.live.table.table import TurnedAwayError
from wordgame.words.sources import bundled_source

RACE = WHEEL_PLAN._replace(format="race")
MATCH = Plan(RuleOptions(LONGEST), format="match", letters="mprnieadi")


@pytest.fixture
def playing(lobby, time):
    def playing(plan=WHEEL_PLAN):
        host = Host(lobby, plan, "Ann", Doorway())
        bob, cat = sit(host.table, "Bob"), sit(host.table, "Cat")
        begin(host, time)
        return host, bob, cat

    return playing


def table_of(place):
    return [(row.place, place.name_of(row.player), row.figure) for row in place.round.rows]


def lists_of(place):
    return {
        group.title: [each.word for each in group.words] for group in place.round.results.groups
    }


def test_a_word_is_found_once_for_everyone(playing):
    host, bob, cat = playing()
    assert says(bob, "week").word == "week"
    assert says(cat, "WEEK").text == "WEEK: already found by Bob"
    assert says(cat, "gold").text == "GOLD: centre letter K is missing"
    late = sit(host.table, "Dan")
    for place in host.place, cat, late:
        assert [(find.word, place.name_of(find.by)) for find in place.round.finds] == [
            ("week", "Bob")
        ]
    assert says(late, "knee").word == "knee"


def test_a_german_word_is_one_word_however_its_umlaut_is_typed(playing):
    plan = Plan(RuleOptions(WHEEL), bundled_source("de"), letters="fußläden", centre="u")
    _, bob, cat = playing(plan)
    assert says(bob, "fuss").text.startswith("FUẞ")
    _, bob, cat = playing(plan._replace(centre="ä"))
    assert says(bob, "läden").word == "Läden"
    assert says(cat, "laeden").text == "LAEDEN: already found by Bob"


def test_a_shuffle_is_the_guests_own(playing):
    _, bob, cat = playing()
    bob.send(Shuffle())
    assert cat.round.board.letters == "ndeokgelw" != bob.round.board.letters


def test_a_race_ranks_everyone_on_one_clock(playing, time):
    host, bob, cat = playing(RACE)
    for place, words in (bob, ["week", "knee"]), (cat, ["week"]), (host.place, ["week"]):
        assert all(says(place, word).word for word in words)
    assert [find.word for find in cat.round.finds] == ["week"]
    time.passes(seconds=180)
    assert says(cat, "woke").text == "WOKE: the round is over"
    assert table_of(cat) == [(1, "Bob", "2 words"), (2, "Ann", "1 word"), (2, "Cat", "1 word")]
    assert cat.round.results.headline == "Bob wins the race"
    assert lists_of(bob)["Only you found"] == ["knee"]
    assert "Only you found" not in lists_of(cat)
    assert cat.roster.people[0].tally == "1 win, 2 words"


def test_no_letters_are_sent_during_the_countdown(lobby, time):
    host = Host(lobby, RACE, "Ann", Doorway())
    bob = sit(host.table, "Bob")
    host.start()
    assert (bob.countdown, bob.round) == (3, None)
    time.passes(seconds=3)
    host.table.tick()
    assert bob.seconds_left == 180


def test_a_word_in_the_field_counts_as_the_time_runs_out(playing, time):
    host, bob, _ = playing(RACE)
    time.passes(seconds=178)
    bob.set_typed("kneel")
    time.passes(seconds=2)
    assert says(bob, "kneel").word == "kneel"
    assert host.place.round.results.headline == "Bob wins the race"


def test_a_round_waits_for_a_reload_but_not_for_a_guest_who_has_gone(playing, time):
    host, bob, _ = playing()
    host.table.part(host.table.guest_named("cat"))
    bob.vote_to_end()
    host.place.vote_to_end()
    assert host.table.is_playing
    time.passes(minutes=1)
    host.table.tick()
    assert bob.round.results


def test_the_computer_finds_words_as_time_passes(playing, time):
    host, bob, _ = playing(WHEEL_PLAN._replace(strength="expert"))
    assert not bob.round.finds
    time.passes(minutes=10)
    host.table.tick()
    assert {bob.name_of(find.by) for find in bob.round.finds} == {"Computer (expert)"}


def test_a_tied_match_is_decided_between_its_leaders(playing, time):
    host, bob, cat = playing(MATCH)
    for number in range(5):
        if number:
            host.table.change_plan(MATCH)
            begin(host, time)
        says(bob, "drain"), says(cat, "pride"), says(host.place, "pain")
        assert "drain" not in repr(cat.round.rows)
        host.table.end_round()
    begin(host, time)
    host.table.end_round()
    level = [(1, "Bob", "25 points"), (1, "Cat", "25 points"), (3, "Ann", "0 points")]
    assert (table_of(bob), bob.roster.coming.title) == (level, "Tie-break")
    begin(host, time)
    answer = host.table.live.deal.prize.word
    says(host.place, answer)
    assert not bob.round.results
    says(cat, answer)
    assert bob.round.results.headline == "Cat wins the match"
    assert table_of(bob)[0] == (1, "Cat", "35 points")
    assert bob.roster.coming.title.startswith("Round 1 of 6")


def test_only_the_picker_picks_the_vowels(playing, time):
    host, bob, cat = playing(MATCH)
    host.table.end_round()
    bob.pick(5)
    cat.pick(3)
    begin(host, time)
    assert sum(letter in "aeiou" for letter in cat.round.board.letters) == 5


def test_a_conundrum_together_ends_with_its_first_solver(playing):
    _, bob, cat = playing(Plan(RuleOptions(CONUNDRUM), letters="quailhern"))
    says(bob, "harlequin")
    assert cat.round.results.prize_note == "Bob found it after 0:00"


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize("format_name", ["together", "race"])
def test_no_unfound_answer_is_given_before_the_end(playing, mode, format_name):
    host, bob, cat = playing(Plan(RuleOptions(mode), format=format_name))
    answer = host.table.live.deal.prize.word
    if format_name == "race":
        says(cat, answer)
    bob.send(Ask(answer))
    assert not bob.replies.pop().senses
    assert answer not in repr([vars(bob.round), bob.roster]).lower()
    host.table.end_round()
    assert any(answer in words for words in lists_of(bob).values())


def test_a_word_that_the_host_blocked_counts_and_is_shown_to_its_finder_alone(playing, lobby):
    lobby.profile.words.change("en", "", "block", ["leek"])
    host, bob, cat = playing()
    assert says(bob, "leek").word == "leek"
    host.table.end_round()
    assert "leek" in lists_of(bob)["Found"]
    assert "'leek'" not in repr(vars(cat.round))


def test_hints_stop_short_of_the_words(playing):
    host, bob, _ = playing()
    for _ in range(3):
        host.table.hint()
    assert bob.round.meter.hints[-1] == "9 letters: 1 starting KN"
    with pytest.raises(InputError, match="no hint"):
        host.table.hint()


def test_names_are_distinct_and_printable(playing):
    table = playing()[0].table
    typed = ["bob", "You", "\x1b[2J\u202eEve\n", "x" * 40, "x" * 40]
    names = [table.admit(str(n) * 16, name).name for n, name in enumerate(typed)]
    assert names == ["bob 2", "You 2", "[2JEve", "x" * 16, "x" * 14 + " 2"]


def test_removing_locking_and_a_full_table(playing):
    host, bob, cat = playing()
    table = host.table
    says(bob, "week")
    table.remove(table.guest_named("Bob"))
    assert bob.goodbye.reason == "removed"
    assert not says(bob, "knee").word
    assert [find.word for find in cat.round.finds] == ["week"]
    with pytest.raises(TurnedAwayError, match="removed"):
        table.admit("Bob" * 16, "Rob")
    table.is_locked = True
    with pytest.raises(TurnedAwayError, match="locked"):
        table.admit("d" * 16, "Dan")
    assert table.admit("Cat" * 16, "").name == "Cat"
    table.is_locked = False
    for number in range(39):
        table.admit(f"{number:16}", "Sam")
    with pytest.raises(TurnedAwayError, match="full: it has 40 guests"):
        table.admit("d" * 16, "Dan")
