import hashlib
from collections import Counter
from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import mean

import pytest

from tests.helpers import challenge_text, index_of, json_lines, lobby_in
from wordgame.chart import chart
from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.daily import DAILY_MODES, FIRST_DAY, Daily, Schedule, streak
from wordgame.game.modes import CONUNDRUM, HIVE, LONGEST, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.play import news
from wordgame.play.dailies import code_of, frozen_goal, schedule, schedule_file
from wordgame.play.outcome import Outcome
from wordgame.play.referee import shared_deal
from wordgame.words import bundled
from wordgame.words.alphabets import ALPHABETS
from wordgame.words.folding import fold
from wordgame.words.languages import BUNDLED_LANGUAGES

CYCLE_DAYS = 1127
OTHERS = [code for code in BUNDLED_LANGUAGES if code != "en"]
LINES = {
    m: bundled.path(schedule_file(m, "en")).read_text("utf-8").splitlines()
    for m in DAILY_MODES.values()
}
DAYS = [FIRST_DAY + timedelta(n) for n in range(CYCLE_DAYS)]
CHRISTMAS = date(2026, 12, 25)


def goal_of(daily):
    return frozen_goal(code_of(daily))


@pytest.mark.parametrize("mode", DAILY_MODES.values(), ids=DAILY_MODES)
def test_every_day_for_three_years_has_a_new_puzzle_with_a_familiar_full_word(mode):
    days, layouts, words = zip(*(line.split("\t") for line in LINES[mode]), strict=True)
    assert list(days) == [str(FIRST_DAY + timedelta(n)) for n in range(len(days))]
    assert len({"".join(sorted(letters)) for letters in layouts}) == len(days) >= CYCLE_DAYS
    assert set(words) <= set(bundled.words("standard.txt")) - set(bundled.words("s-forms.txt"))
    assert sum(word.endswith(("ing", "ed")) for word in words) < len(words) / 20
    for day, letters, word in zip(DAYS, layouts, words, strict=False):
        goal = goal_of(Daily(day, mode))
        assert word in goal and set(word) == set(letters) and word != letters
        assert len(goal) == 1 if mode is CONUNDRUM else 15 <= len(goal) <= 70


@pytest.mark.parametrize("language", OTHERS)
def test_every_language_has_a_year_of_wheels_whose_words_fit_them(language):
    keep, seen = ALPHABETS[language].keep, set()
    for day in DAYS[:396]:
        daily = Daily(day, WHEEL, language)
        letters, keys = (
            schedule().puzzle(daily).board.letters,
            [fold(w, keep) for w in goal_of(daily)],
        )
        assert 20 <= len(keys) <= 60 and max(map(len, keys)) == 9
        assert all(letters[4] in key and Counter(key) <= Counter(letters) for key in keys)
        seen.add("".join(sorted(letters)))
    assert len(seen) == 396
    assert code_of(Daily(date(2028, 1, 1), WHEEL, language)) == code_of(
        Daily(FIRST_DAY, WHEEL, language)
    )


def test_the_wheel_at_home_follows_the_language_and_keeps_the_streak(lobby):
    english = lobby.daily(Daily(CHRISTMAS))
    lobby.choose_language("nl")
    wheel, hive, _ = lobby.daily_set(CHRISTMAS)
    reach_a_rank(seat := lobby.from_code(code_of(wheel)))
    seat.end()
    assert seat.record.code.split("-")[-2] == "INNL" and seat.record.name != english.record.name
    assert (seat.record.day, lobby.profile.rounds.streak().current) == (CHRISTMAS, 1)
    assert lobby.next_daily(seat.record) == hive == Daily(CHRISTMAS, HIVE, "en")
    assert "Daily 2026-12-25 in Dutch" in Outcome(lobby, seat).share_text
    assert "Today's English hive and English conundrum" in Outcome(lobby, seat).daily_line


def test_a_wheel_in_another_language_joins_the_league_of_any_home(lobby, tmp_path, warm_cache):
    friend = lobby_in(tmp_path / "friend", warm_cache, clock=lobby.profile.clock)
    reach_a_rank(seat := friend.daily(Daily(CHRISTMAS, WHEEL, "nl")))
    seat.end()
    opened = lobby.from_shared(challenge_text(seat.record, "Oma"))
    assert opened.record.name == seat.record.name
    table = news.day_table(lobby, CHRISTMAS)
    assert table.headings[3:] == ("Wheel NL",)
    assert [row[1:3] for row in table.rows] == [("Oma", "3")]


def test_only_the_wheel_has_other_languages(run):
    assert "in English only" in run("daily", "hive", "--language", "fr", "--plain", status=2).stderr


def test_the_new_dailies_grow_through_the_week():
    def by_weekday(measure):
        return [mean(measure(day) for day in DAYS if day.weekday() == n) for n in range(7)]

    hives = by_weekday(lambda day: len(goal_of(Daily(day, HIVE))))
    assert hives == sorted(hives) and hives[6] > 2 * hives[0]
    assert by_weekday(lambda day: len(goal_of(Daily(day, CONUNDRUM))[0])) == [8, 8, 9, 9, 9, 10, 10]


def test_the_wheels_goal_words_are_as_they_were_released():
    wheels = bundled.path("en/daily-goals.tsv").read_bytes().splitlines(keepends=True)[:CYCLE_DAYS]
    assert hashlib.sha256(b"".join(wheels)).hexdigest().startswith("a2cd062822f213976cd2ad8f")


def test_a_correction_to_the_lexicon_changes_no_goal_word():
    corrected = index_of(["scan", "scary", "yarns", "saucy", "sanctuary"])
    corrected.language = corrected.language._replace(list_id="en")
    daily = Daily(date(2026, 12, 31))
    deal = shared_deal(corrected, schedule().puzzle(daily))
    assert [answer.word for answer in deal.goal] == goal_of(daily) and len(deal.goal) == 23
    assert [answer.word for answer in deal.bonus] == ["yarns"]


def test_dates_past_the_schedule_cycle_whatever_is_appended():
    longer = Schedule(lambda *_: [*LINES[WHEEL], "2030-01-01\tndeokgelw\tknowledge"])
    late = Daily(CHRISTMAS + timedelta(2 * CYCLE_DAYS))
    assert schedule().puzzle(late) == longer.puzzle(late) == longer.puzzle(Daily(CHRISTMAS))
    assert schedule().daily_of(schedule().puzzle(late), "en", late.day) == late


@pytest.mark.parametrize("mode", [WHEEL, HIVE, CONUNDRUM, LONGEST])
def test_no_daily_is_spoiled_by_a_deal(lobby, mode):
    dailies = {"".join(sorted(line.split("\t")[1])) for lines in LINES.values() for line in lines}
    rules, rng = RuleOptions(mode).rules(), Random(0)
    deals = (lobby.fair_deal(rules, lobby.source, rng) for _ in range(150))
    assert dailies.isdisjoint("".join(sorted(deal.board.letters)) for deal in deals)


def test_nor_by_a_setters_deal(run):
    dailies = {"".join(sorted(line.split("\t")[1])) for line in LINES[WHEEL]}
    deals = json_lines(run("deal", "wheel", "--count", 200, "--json"))
    assert dailies.isdisjoint("".join(sorted(deal["letters"])) for deal in deals)


def test_there_is_no_daily_before_the_first(lobby):
    with pytest.raises(InputError, match="the first was on 2026-12-01"):
        lobby.daily(Daily(date(2026, 11, 30)))


def reach_a_rank(seat):
    for answer in seat.round.deal.goal:
        if seat.round.standing.rank == "Warming up":
            seat.guess(answer.word)


@pytest.mark.parametrize("mode", DAILY_MODES.values(), ids=DAILY_MODES)
def test_a_rank_in_any_of_the_set_keeps_the_streak_even_by_its_code(lobby, mode):
    reach_a_rank(
        seat := lobby.from_code(codes.encode(schedule().puzzle(Daily(CHRISTMAS, mode)), "en"))
    )
    assert (seat.record.day, lobby.profile.rounds.streak().current) == (CHRISTMAS, 1)


@pytest.mark.parametrize(("hours_later", "days"), [(0.1, 1), (11, 1), (13, 0)])
def test_a_daily_begun_before_midnight_can_earn_its_day_until_noon(lobby, time, hours_later, days):
    time.passes(hours=14, minutes=59)
    (seat := lobby.daily(Daily(CHRISTMAS))).resume()
    time.passes(hours=hours_later)
    reach_a_rank(seat)
    assert lobby.profile.rounds.streak().current == days


def test_revealing_discarding_and_typing_the_words_is_a_second_try(lobby, time):
    seat = lobby.daily(Daily(CHRISTMAS))
    for _ in range(4):
        seat.hint()
    seat.discard()
    time.passes(minutes=1)
    again = lobby.daily(Daily(CHRISTMAS))
    again.guess_all(answer.word for answer in again.round.deal.goal)
    again.end()
    outcome = Outcome(lobby, again)
    assert outcome.help_taken == "second try" and lobby.profile.rounds.streak().current == 0
    assert "second try" in outcome.share_text and "no hints" not in outcome.share_text
    assert (
        "second try"
        in lobby.profile.rounds.dailies(CHRISTMAS, CHRISTMAS)[Daily(CHRISTMAS)].describe()
    )


def test_the_end_of_input_keeps_a_daily_in_which_nothing_was_typed(run):
    arguments = "daily", "--date", "2026-12-01", "--plain"
    assert "portfolio" not in run(*arguments).stdout
    assert [round_["finished"] for round_ in json_lines(run("history", "--json"))] == [False]
    assert "portfolio" in run(*arguments, stdin="fool\n").stdout


def test_one_short_text_shares_the_day(lobby):
    for mode in DAILY_MODES.values():
        seat = lobby.daily(Daily(CHRISTMAS, mode))
        seat.guess_all(answer.word for answer in islice(seat.round.deal.goal, 15))
        seat.end()
    text = Outcome(lobby, seat).share_text
    assert len(text.splitlines()) == 5 and text.count("WG") == 1 and len(text) < 450
    assert not any(word in text.lower() for word in goal_of(Daily(CHRISTMAS, CONUNDRUM)))


def test_streaks():
    days = [date(2027, 1, n) for n in (1, 2, 3, 5, 6)]
    assert [streak(days, date(2027, 1, n)) for n in (6, 7, 8)] == [(2, 3), (2, 3), (0, 3)]
    assert streak([], FIRST_DAY) == (0, 0)


def test_the_chart_shows_the_latest_shares_that_fit():
    assert chart([1, 1, 0, 0.5, 0.75, 1], 10, 2) == ["100% ┤  ▄█", "  0% ┤▁███"]
