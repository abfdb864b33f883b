import textwrap
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from tests.helpers import json_lines, lobby_in, wheel
from wordgame.errors import InputError
from wordgame.game.daily import Daily, daily_set
from wordgame.game.modes import CONUNDRUM
from wordgame.game.rivals import challenges
from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.rival import Find, Rival
from wordgame.play.outcome import Outcome, day_text, finished_dailies

NAMES = "Ann", "Bob", "Cat", "Zoë"
RANKS = ["Warming up", "Starter", "Steady", "Good", "Very good", "Excellent", "Genius", "Perfect"]
WHEEL_CODE = "W1-KDGLNWEEO-4S0-K"


def play(lobby, daily, rng, time):
    """The result, as a key that sorts the best last. It reads nothing from a race."""
    seat, seconds = lobby.daily(daily), rng.randint(5, 8)
    seat.resume()
    time.passes(seconds=seconds)
    goal = seat.round.deal.goal
    words = rng.sample(goal, rng.choice([0, 1, 1, len(goal) // 3, len(goal) // 2, len(goal)]))
    seat.guess_all(answer.word for answer in words)
    seat.end()
    rank, points = RANKS.index(seat.round.standing.rank), sum(a.points for a in words)
    if daily.mode is CONUNDRUM:
        return (rank, -seconds) if words else (0, 0)
    return rank, len(words) if daily.mode.name == "wheel" else points, points


def as_a_chat(messages, rng):
    lines = []
    for name, text in rng.sample(messages * 2, 2 * len(messages)):
        prefix, width = rng.choice(["", "> ", ">> "]), rng.choice([30, 72, 999])
        lines.append(f"[25/12/2026, 09:{rng.randrange(60):02}] {name}: how about this?")
        lines += [
            prefix + part for line in text.splitlines() for part in textwrap.wrap(line, width)
        ]
    return "\r\n".join(lines)


def test_sixty_days_of_a_messy_chat_give_four_homes_one_league(tmp_path, warm_cache, time):
    rng, messages, puzzles = Random(0), [], []
    homes = {name: lobby_in(tmp_path / name, warm_cache, clock=time.clock) for name in NAMES}
    for name, lobby in homes.items():
        lobby.profile.set_name(name)
    for number in range(60):
        day = date(2026, 12, 25) + timedelta(number)
        for daily in daily_set(day):
            playing = [name for name in NAMES if rng.random() < 0.6]
            puzzles.append((day, {name: play(homes[name], daily, rng, time) for name in playing}))
        for name, lobby in homes.items():
            if records := finished_dailies(lobby.profile, day):
                messages.append((name, day_text(lobby.profile, day)))
                first = lobby.open(records[0])  # one puzzle is sometimes sent by itself too
                messages += [(name, Outcome(lobby, first).share_text)] * (rng.random() < 0.2)
        homes[rng.choice(NAMES)].friends.take(as_a_chat(messages[-6:], rng))
        time.passes(seconds=86400 - time.elapsed % 86400)
    chat = as_a_chat(messages, rng)
    for lobby in homes.values():
        assert not lobby.friends.take(chat).problems and not lobby.friends.take(chat).new

    for month in 12, 1, 2:
        points = Counter()
        for results in (results for day, results in puzzles if day.month == month):
            for name, result in results.items():
                ahead = sum(other > result for other in results.values())
                points[name] += max(1, 3 - ahead) if result[0] else 0
        for me, lobby in homes.items():
            table = lobby.friends.month(date(2026 if month == 12 else 2027, month, 25))
            assert {row.name or me: row.points for row in table} == points
    for me, lobby in homes.items():
        for name, record in lobby.friends.head_to_head().items():
            pairs = [(r[me], r[name]) for _, r in puzzles if me in r and name in r]
            direct = Counter("won" if a > b else "lost" if a < b else "drawn" for a, b in pairs)
            assert record == direct and len(pairs) > 40
        assert lobby.friends.names() == [name for name in NAMES if name != me]


def sent_by(name, *words, code=WHEEL_CODE):
    return challenges.encode(Challenge(code, None, Rival(name, tuple(Find(w, 1) for w in words))))


def test_friends_are_renamed_merged_removed_and_restored(run):
    run("wheel", "--letters", "ndeokgelw", "--plain", stdin="week\nknee\n")
    other = json_lines(run("deal", "hive", "--letters", "tacphin", "--json"))[0]["code"]
    run("play", other, "--plain")
    chat = [
        sent_by("Bob", "week"),
        sent_by("bobby", "chip", code=other),
        sent_by("", "week", "keen"),
    ]
    assert "Took 3 results" in run("friends", "add", stdin="\n".join(chat).encode("utf-16")).stdout

    def records():
        return [
            (f["name"], f["won"], f["lost"], f["drawn"])
            for f in json_lines(run("friends", "--json"))
        ]

    assert records() == [(None, 0, 0, 1), ("Bob", 1, 0, 0), ("bobby", 0, 1, 0)]
    run("friends", "merge", "BOBBY", "bob")
    run("friends", "rename", "no name", "Gran")
    assert records() == [("Bob", 1, 1, 0), ("Gran", 0, 0, 1)]
    run("friends", "remove", "Bob")
    assert "Nothing new" in run("friends", "add", *chat).stdout
    assert records() == [("Gran", 0, 0, 1)] and "Bob" not in run("friends").stdout
    assert [r["name"] for r in json_lines(run("history", "--json"))[0]["rivals"]] == ["Gran"]
    run("friends", "restore", "bob")
    assert records()[0] == ("Bob", 1, 1, 0)
    assert "They are Bob and Gran" in run("friends", "remove", "Eve", status=2).stderr
    assert "Bob is another friend" in run("friends", "rename", "Gran", "bob", status=2).stderr
    run("friends", "split", "bob")
    assert records() == [("Bob", 1, 0, 0), ("bobby", 0, 1, 0), ("Gran", 0, 0, 1)]


def test_nothing_shows_a_friends_words_before_the_player_has_finished(run):
    code = "W1-OFLPRTIOO-4S0-A"
    shown = run("friends", "add", sent_by("Bob", "portfolio", "fool", code=code)).stdout
    for command in "friends --date 2026-12-01", "friends --json", "--plain", "history --json":
        shown += run(*command.split()).stdout
        shown += run("daily", "--date", "2026-12-01", "--plain", stdin="/found\n/quit\n").stdout
    assert "Bob: 2 words" in shown and "portfolio" not in shown and "fool" not in shown


def test_a_second_try_and_a_better_duplicate_count_for_nothing(lobby, time):
    seat = lobby.daily(Daily(date(2026, 12, 25)))
    seat.guess_all(["find", "dine", "dice", "diet"])
    seat.end()
    better = Rival("Cat", tuple(Find(a.key, 1) for a in seat.round.deal.goal), is_second_try=True)
    lobby.friends.take(challenges.encode(Challenge(seat.record.code, None, better)))
    said = [
        lobby.friends.take(sent_by("Bob", *words, code=seat.record.code)).describe()
        for words in (["find", "dine", "dice", "diet", "edit"], ["find"])
    ]
    assert ["Two results for one puzzle came from Bob" in each for each in said] == [False, True]
    assert lobby.friends.head_to_head() == {"Bob": {"won": 1}, "Cat": {}}


def test_a_broken_challenge_is_counted_but_a_cut_quotation_or_chatter_is_not(lobby):
    whole, broken = sent_by("Bob", "week"), sent_by("Cat", "knee", "kneel")[:-9]
    taken = lobby.friends.take(f"Row G1, wg2 is fine. {whole[:30]}… {broken}, oh. {whole}")
    assert taken.describe() == "Took 1 result, from Bob. 1 challenge could not be read."


@pytest.mark.parametrize("filler", ["hello, all ", "WG1zz4", sent_by("Cat", "knee")])
def test_reading_a_chat_takes_work_in_step_with_its_size(filler, monkeypatch):
    checked, check = [], challenges._check
    monkeypatch.setattr(challenges, "_check", lambda body: checked.append(len(body)) or check(body))
    chat = sent_by("Bob", "week") + filler * ((1 << 20) // len(filler) - 20)
    if filler.startswith("WG1zz"):
        with pytest.raises(InputError, match="2,000 broken challenges"):
            challenges.read_all(chat)
    else:
        assert challenges.read_all(chat).challenges[0].rival.name == "Bob"
    assert sum(checked) <= 25 * len(chat)


def test_a_chat_over_a_megabyte_is_refused(run, lobby):
    wheel(lobby).end()
    chat = sent_by("Bob", "week").ljust(1 << 20, ".")
    assert "Took 1 result" in run("friends", "add", stdin=chat).stdout
    assert "the limit is 1 MB" in run("friends", "add", stdin=chat + ".", status=2).stderr
