import re
from datetime import date
from random import Random

import pytest

from tests.helpers import tiles, wheel
from wordgame.game.coach import Sample, line_for, weaknesses
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.game.trend import Played, Trend
from wordgame.play.outcome import Outcome
from wordgame.play.progress import Progress


@pytest.fixture(scope="module")
def goals(lexicon):
    dealer, rng = Dealer(lexicon, RuleOptions(WHEEL).rules()), Random(0)
    return [[answer.key for answer in dealer.deal(rng).goal] for _ in range(200)]


def played(goal, rng, is_weak=lambda key, found: False):
    """Short words first, with a skill that varies from round to round."""
    skill, found = rng.uniform(0.4, 0.9), set()
    for key in sorted(goal, key=len):
        if rng.random() < (skill / 4 if is_weak(key, found) else skill):
            found.add(key)
    return Sample("en", goal, found)


def test_a_player_who_misses_words_at_random_has_no_weakness(goals):
    rng = Random(1)
    for _ in range(60):
        assert weaknesses([played(goal, rng) for goal in rng.sample(goals, 40)]) == []


def is_one_longer(key, found):
    return any(sorted(key[:n] + key[n + 1 :]) == sorted(f) for n in range(len(key)) for f in found)


@pytest.mark.parametrize(
    ("kind", "is_weak"),
    [
        ("words that start with a vowel", lambda key, found: key[0] in "aeiou"),
        ("words that start with T", lambda key, found: key[0] == "t"),
        ("words that end in -er", lambda key, found: key.endswith("er")),
        ("words of 6 letters", lambda key, found: len(key) == 6),
        ("anagrams of words you found", lambda key, found: sorted(key) in map(sorted, found)),
        ("your own words plus one letter", is_one_longer),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_weakness_is_found(goals, kind, is_weak):
    rng = Random(2)
    samples = [played(goal, rng, is_weak) for goal in goals[:40]]
    first = weaknesses(samples)[0]
    assert first.kind == kind and first.rate > first.other_rate + 0.15
    missed = [k for s in samples for k in s.goal if k not in s.found and is_weak(k, s.found)]
    assert [miss.key for miss in first.misses] == missed


def test_long_words_being_harder_makes_no_ending_a_weakness(goals):
    rng = Random(3)
    samples = [played(goal, rng, lambda key, found: len(key) >= 7) for goal in goals[:40]]
    assert [weakness.kind for weakness in weaknesses(samples)] == ["words of 7 letters or more"]


def test_a_round_gets_a_line_only_if_it_shows_the_weakness(goals):
    rng = Random(2)
    known = weaknesses([played(goal, rng, lambda key, _: key[0] == "t") for goal in goals[:40]])
    goal = ["tear", "tire", "rate", "irate"]
    assert line_for(Sample("en", goal, {"rate"}), known) == (
        "You often miss words that start with T: 2 here, such as tear"
    )
    assert line_for(Sample("en", goal, {"tear", "tire"}), known) == ""


async def test_one_key_practises_the_weakness(lobby, time):
    from tests.screens.player import Player, app_at

    for n in range(12):
        time.passes(minutes=5)
        seat = lobby.deal(RuleOptions(WHEEL).rules()) if n < 11 else wheel(lobby, "eductaion")
        seat.guess_all(a.word for a in seat.round.deal.goal if a.key[0] not in "aeiou")
        seat.end()
    assert "start with a vowel" in Outcome(lobby, seat).coach_line
    async with app_at(lobby).run_test() as pilot:
        player = Player(pilot)
        await player.settle()
        await player.click("Progress")
        assert re.search(r"words that start with a vowel +━+ +\d+ missed  [aeiou]", player.sees)
        await player.press("enter")
        assert (
            player.on == "Practice" and player.app.screen._practice.attempt.asked[0][0] in "aeiou"
        )


@pytest.mark.parametrize(
    ("shares", "verdict"),
    [
        ([0.3, 0.4] * 5 + [0.5, 0.6] * 5, "Up 20%"),
        ([0.5, 0.6] * 5 + [0.3, 0.4] * 5, "Down 20%"),
        ([0.1, 0.9] * 5 + [0.2, 1.0] * 5, "Steady"),
        ([0.1] * 4 + [0.9] * 5, "Too soon"),
    ],
)
def test_a_trend_says_only_what_chance_cannot_explain(shares, verdict):
    rounds = [Played(date(2026, 12, 1), share) for share in shares]
    assert Trend(rounds[:10], rounds).describe()[0] == verdict


def test_the_collection_has_every_word_once_but_no_offensive_one(lobby):
    for _ in range(2):
        wheel(lobby).guess_all(["week", "knowledge", "keno"])
    tiles(lobby, "shitter").guess_all(["shit", "tires"])
    progress = Progress(lobby)
    shelves = [sorted(find.word for find in progress.words(s)) for s in ("all", "full", "rare")]
    assert shelves == [["keno", "knowledge", "tires", "week"], ["knowledge"], ["keno"]]
    assert progress.word_counts() == (4, 1) and progress.words("all", "%") == []


def test_words_found_prints_the_collection(run, small_list):
    run("wheel", "--letters", "ndeokgelw", "--plain", stdin="week\nknowledge\nkeno\n")
    run("tiles", "--letters", "rcea", "--dict", small_list, "--plain", stdin="care\n/quit\n")
    assert run("words", "found").stdout.split() == ["care", "keno", "knowledge", "week"]
    assert run("words", "found", "--dict", small_list).stdout == "care\n"
    assert run("words", "found", "--pattern", "k*", "--rare").stdout == "keno\n"
    assert run("words", "found", "--full", "--language", "en", "--define").stdout.startswith(
        "knowledge\t(noun) "
    )
