from datetime import date
from random import Random
from statistics import mean, median

import pytest

from tests.helpers import change_word, json_lines, lobby_in, sql, tiles, wheel
from wordgame.errors import InputError
from wordgame.game.daily import Daily
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import LONGEST, MODES, TILES
from wordgame.game.results import sections
from wordgame.game.rivals.computer import computer
from wordgame.game.rivals.race import judged
from wordgame.game.rivals.rival import Find, Rival
from wordgame.game.rules import RuleOptions
from wordgame.play.nudges import Nudges
from wordgame.play.outcome import Outcome
from wordgame.words import bundled

RANKS = ["Warming up", "Starter", "Steady", "Good", "Very good", "Excellent", "Genius", "Perfect"]
CHRISTMAS = Daily(date(2026, 12, 25))


@pytest.fixture
def friend_named(tmp_path, warm_cache, time):
    def friend_named(name):
        lobby = lobby_in(tmp_path / name, warm_cache, clock=time.clock)
        lobby.profile.set_name(name)
        return lobby

    return friend_named


@pytest.fixture
def friend(friend_named):
    return friend_named("Sam")


@pytest.fixture
def shared_after(time):
    def shared_after(lobby, seat, words):
        seat.resume()
        for word in words.split():
            time.passes(seconds=10)
            seat.guess(word)
        seat.end()
        return Outcome(lobby, seat).share_text

    return shared_after


def rivals(seat):
    race = seat.race
    return [(race.name_of(entry), entry.standing.count.progress) for entry in race.theirs]


def test_a_timed_rival_advances_as_they_did_and_resumes_with_the_round(
    friend, new_lobby, time, shared_after
):
    seat = new_lobby().from_shared(
        shared_after(friend, wheel(friend, seconds=60), "week knee kneel")
    )
    seat.resume()
    counts = []
    for _ in range(5):
        time.passes(seconds=5)
        seat.room.tick()
        counts.append(rivals(seat)[0][1])
    assert counts == [0, 1, 1, 2, 2]
    lobby = new_lobby()
    seat = lobby.resume()
    assert rivals(seat) == [("Sam", 2)]
    reply = shared_after(lobby, seat, "week woke")
    assert Outcome(lobby, seat).race_lines == ["Sam won, 3 words to 2"]
    words = {title: [a.word for a in answers] for title, answers in seat.race.comparison().items()}
    assert words == {"Only you": ["woke"], "Only them": ["knee", "kneel"], "Both": ["week"]}

    answered = friend.from_shared(reply)
    assert Outcome(friend, answered).race_lines == ["You beat your friend, 3 words to 2"]
    assert answered.is_over and friend.profile.rounds.count() == 1


def test_plurals_do_not_beat_a_higher_rank(friend, lobby, time, shared_after):
    time.passes(days=6)
    daily = Daily(date(2026, 12, 31))
    deal = (seat := friend.daily(daily)).round.deal
    plurals = [answer.word for answer in deal.bonus if answer.points_only][-26:]
    goal = [answer.word for answer in deal.goal]
    text = shared_after(friend, seat, " ".join([*plurals, "sanctuary", *goal[:3]]))
    mine = lobby.from_shared(text)
    shared_after(lobby, mine, " ".join([word for word in goal if word != "sanctuary"][:20]))
    assert seat.round.score > mine.round.score
    assert Outcome(lobby, mine).race_lines == ["You beat Sam, 20 words to 4"]


def test_the_score_breaks_a_tie_and_perfect_beats_a_larger_count(lobby):
    deal = wheel(lobby).round.deal

    def verdict(mine, theirs):
        seat = wheel(lobby)
        seat.record.new_rivals = [Rival("Zoë", tuple(Find(key, 1) for key in theirs), strength="x")]
        seat.guess_all(mine)
        return Outcome(lobby, seat).race_lines[0]

    assert verdict(["kneel"], ["knee"]) == "You beat Zoë, 1 word each, and 11 points to 8"
    assert verdict(["keen"], ["knee"]) == "A draw with Zoë, 1 word each"
    goal, bonus = ([answer.key for answer in part] for part in (deal.goal, deal.bonus))
    assert verdict(goal, goal[1:] + bonus[:3]).startswith("You beat Zoë, Perfect to Genius (")


@pytest.mark.parametrize("seed", range(36))
def test_a_higher_rank_never_loses_and_both_sides_agree(friend_named, time, seed):
    rng, mode = Random(seed), list(MODES.values())[seed % len(MODES)]
    ann, bob = friend_named("Ann"), friend_named("Bob")
    ann.rng.seed(seed)
    first = ann.deal(RuleOptions(mode, seconds=rng.choice([0, 60])).rules())
    second = bob.from_code(first.record.code)
    texts, share = [], rng.random()
    for lobby, seat in (ann, first), (bob, second):
        seat.resume()
        for answer in rng.sample(seat.round.deal.answers, min(40, len(seat.round.deal.answers))):
            time.passes(seconds=rng.random() * 2)
            if rng.random() < 0.1:
                Nudges(seat).uncover()
            if rng.random() < share:
                seat.guess(answer.word)
        seat.end()
        texts.append(Outcome(lobby, seat).share_text)
    anns, bobs = ann.from_shared(texts[1]).race, bob.from_shared(texts[0]).race
    results = anns.yours.against(anns.theirs[0]), bobs.yours.against(bobs.theirs[0])
    assert results in [("won", "lost"), ("lost", "won"), ("drawn", "drawn")]
    lead = RANKS.index(first.round.standing.rank) - RANKS.index(second.round.standing.rank)
    assert lead == 0 or results[0] == ("won" if lead > 0 else "lost")


def test_frozen_points_and_own_words_cannot_make_both_players_win(
    friend, new_lobby, home, shared_after
):
    lobby = new_lobby()
    change_word(lobby, "allow", "tearsni")
    mine = shared_after(lobby, seat := tiles(lobby, "tearsin"), "tear tearsni rain")
    then, now = '"retains","bonus",1,7', '"retains","bonus",0,26'
    sql(home, "UPDATE deals SET answers = replace(answers, ?, ?)", now, then)
    theirs = shared_after(friend, friend.from_shared(mine), "retains")
    lobby = new_lobby()
    assert Outcome(lobby, lobby.from_shared(theirs)).race_lines == [
        "Sam won, 26 points to 8; 1 of your words did not count in the race"
    ]
    assert friend.from_shared(mine).race.yours.score == 26 and seat.round.score == 34


def test_a_rivals_word_on_the_last_second_counts(lobby):
    deal = wheel(lobby, seconds=60).round.deal
    assert list(judged(deal, Rival("", (Find("week", 60), Find("knee", 61)))).found) == ["week"]


def test_a_rivals_offensive_word_counts_but_is_not_listed(friend, lobby, shared_after):
    seat = lobby.from_shared(shared_after(friend, tiles(friend, "shitter"), "shit tire"))
    seat.end()
    listed = {
        key
        for section in sections(seat.round, seat.race, (), lambda words: {})
        for key in section.keys
    }
    assert seat.race.theirs[0].score == 11 and "tire" in listed and "shit" not in listed


def test_a_round_keeps_every_rival_and_results_rank_them_all(friend_named, new_lobby, shared_after):
    words = {"Ann": "week knee woke", "Bob": "week", "Cat": "week kneel"}
    texts = {}
    for name, found in words.items():
        friend = friend_named(name)
        texts[name] = shared_after(friend, wheel(friend), found)
    lobby = new_lobby()
    seat = lobby.from_shared(texts["Ann"])
    new_lobby().from_shared(f"{texts['Bob']}\n> {texts['Ann']}\nand {texts['Cat']}")
    shared_after(lobby, seat, "week knee")  # the first window puts nobody back, and loses nobody
    assert rivals(seat) == rivals(new_lobby().reopen(seat.record.name))
    race = seat.race
    assert [(place, race.name_of(entry)) for place, entry in race.table] == [
        (1, "Ann"),
        (2, "Cat"),
        (3, "You"),
        (4, "Bob"),
    ]
    assert Outcome(lobby, seat).race_lines == ["You came 3rd of 4"]
    assert {names: [a.word for a in found] for names, found in seat.race.comparison().items()} == {
        "Only Ann": ["woke"],
        "Only Cat": ["kneel"],
        "You and Ann": ["knee"],
        "Everyone": ["week"],
    }


def test_a_daily_takes_a_second_computer_but_not_the_same_one_twice(lobby):
    for strength in "easy", "expert", "easy":
        (seat := lobby.daily(CHRISTMAS, strength)).resume()
    assert [name for name, _ in rivals(seat)] == ["Computer (easy)", "Computer (expert)"]


def test_a_reply_that_quotes_the_players_own_challenge_adds_only_the_friend(
    friend, lobby, shared_after
):
    mine = shared_after(lobby, wheel(lobby), "knee")
    lobby.profile.set_name("Me")
    reply = shared_after(friend, friend.from_shared(mine), "week woke")
    assert rivals(lobby.from_shared(f"> {mine}\n{reply}")) == [("Sam", 2)]


def test_a_challenge_on_the_daily_is_the_daily(friend, lobby, shared_after):
    text = shared_after(friend, friend.daily(CHRISTMAS), "find dine dice")
    seat = lobby.from_shared(text)
    assert seat.record.day == CHRISTMAS.day and rivals(seat) == [("Sam", 3)]
    seat.guess("disinfect")
    assert list(lobby.from_shared(text).round.found) == ["disinfect"]


def test_a_challenge_on_tomorrows_daily_waits_for_its_day(friend, lobby, time, shared_after):
    tomorrow = Daily(date(2026, 12, 26))
    time.passes(days=1)
    text = shared_after(friend, friend.daily(tomorrow), "")
    time.passes(days=-1)
    with pytest.raises(InputError, match="2026-12-26, which is not out here yet"):
        lobby.from_shared(text)
    assert lobby.friends.month(CHRISTMAS.day) == []
    time.passes(days=1)
    assert rivals(lobby.daily(tomorrow)) == [("Sam", 0)]


def test_a_challenge_races_even_when_nothing_can_be_saved(friend, lobby, disk, shared_after):
    text = shared_after(friend, wheel(friend), "week")
    disk.is_full = True
    assert rivals(lobby.from_shared(text)) == [("Sam", 1)]


def test_the_text_to_share(lobby, shared_after):
    seat = wheel(lobby, seconds=60, level="easy")
    lines = shared_after(lobby, seat, "knowledge week woke").splitlines()
    assert lines[:-1] == [
        "Word wheel: Steady ★",
        "78 points, 3 words, target 10, 1:00 on the clock, no hints",
        "4 🟩⬜⬜⬜⬜",
        "5 ⬜⬜",
        "9 🟩",
    ]
    assert lines[-1].startswith("wordgame play WG1")
    assert "second try" in shared_after(lobby, lobby.replay(seat), "week")


def test_a_dailys_results_point_to_what_is_next(lobby, time, shared_after):
    seat = lobby.daily(CHRISTMAS)
    shared_after(lobby, seat, "find dine dice disinfect")
    assert Outcome(lobby, seat).daily_line == "Streak 1 day. Today's hive and conundrum are waiting"
    for name in "hive", "conundrum":
        seat = lobby.daily(lobby.next_daily(seat.record))
        seat.end()
        assert seat.round.deal.mode.name == name
    time.passes(seconds=30)
    assert Outcome(lobby, seat).daily_line == "Streak 1 day. Next daily in 14h 59m"
    assert lobby.next_daily(seat.record) is None


def test_the_same_letters_again_race_the_earlier_self(lobby, shared_after):
    first = wheel(lobby)
    shared_after(lobby, first, "week knee")
    for again in lobby.replay(first), lobby.from_code(first.record.code):
        assert rivals(again) == [("Your earlier self", 2)]


def test_playing_the_computer_again_keeps_a_tally(new_lobby):
    lobby = new_lobby()
    seat, mine, theirs = lobby.deal(RuleOptions(LONGEST).rules(), "easy"), [], []
    for wins in True, False, True:
        best = max(seat.round.deal.answers, key=lambda answer: answer.points)
        mine.append(seat.guess(best.word).points if wins else 0)
        theirs.append(max(len(find.key) for find in seat.record.rivals[0].finds))
        seat.end()
        ended = new_lobby().reopen(seat.record.name)
        seat = lobby.again(ended)
    assert ended.race.tally(ended.race.computer) == (2, 1, 0, sum(mine), sum(theirs))


def played_by(lexicon, mode, strength, count):
    dealer, dealing, rng = Dealer(lexicon, RuleOptions(mode).rules()), Random(0), Random(1)
    deals = (dealer.deal(dealing) for _ in range(count))
    return [judged(deal, computer(deal, strength, lexicon.level_of, rng)) for deal in deals]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_stronger_computer_scores_more(lexicon, mode):
    entries = [played_by(lexicon, mode, name, 30) for name in ("easy", "standard", "expert")]
    assert not any(entry.uncounted for each in entries for entry in each)
    easy, standard, expert = (sum(entry.score for entry in each) for each in entries)
    assert easy < standard < expert


def test_in_longest_the_computer_looks_for_length(lexicon):
    """The manual gives the expert par in over three rounds of four."""
    entries = played_by(lexicon, LONGEST, "expert", 100)
    assert mean(entry.standing.rank == "Perfect" for entry in entries) > 0.7


def test_the_computer_finds_short_familiar_words_first_and_slows_down(lexicon):
    finds = [f for entry in played_by(lexicon, TILES, "standard", 100) for f in entry.rival.finds]
    first_minute, last = ([f.key for f in finds if f.seconds // 60 == minute] for minute in (0, 2))
    assert len(first_minute) > 1.3 * len(last)
    assert mean(map(len, first_minute)) < mean(map(len, last))
    easy = set(bundled.words("easy.txt"))
    assert median(f.seconds for f in finds if f.key in easy) < median(
        f.seconds for f in finds if f.key not in easy
    )


def test_two_friends_in_plain_mode(run, tmp_path, warm_home, monkeypatch):
    run("name", "Sam")
    sent = run("wheel", "--letters", "ndeokgelw", "--plain", stdin="week\nknee\n").stdout
    (saved,) = json_lines(run("history", "--json"))
    assert (saved["rival"], saved["rivals"]) == (None, [])
    assert sent.endswith(f"wordgame play {saved['challenge']}\n")

    monkeypatch.setenv("WORDGAME_HOME", str(tmp_path / "other"))
    begun = run("play", sent[sent.rindex("Word wheel") :], "--plain", stdin="/quit\n").stdout
    assert "Sam: 2 words" in begun and "knee" not in begun
    (saved,) = json_lines(run("history", "--json"))
    assert saved["challenge"] is None
    assert saved["rival"] == {"name": "Sam", "score": 19, "found": None, "result": None}
    ended = run("resume", "--plain", stdin="week\nkneel\n").stdout
    assert "You beat Sam, 2 words each, and 22 points to 19." in ended and "Your reply" in ended
    (saved,) = json_lines(run("history", "--json"))
    assert saved["rivals"] == [
        {"name": "Sam", "score": 19, "found": ["week", "knee"], "result": "won"}
    ]


def test_rounds_against_the_computer_in_plain_mode(run):
    lines = "/end\nlate\n/again\n/end\n/quit\n"
    out = run("longest", "--rival", "expert", "--seed", 1, "--plain", stdin=lines).stdout
    assert out.count("Computer (expert) won") == 2 and "So far: 0 won, 2 lost; 0 points to" in out


def test_the_calendar_in_plain_mode(run):
    run("daily", "--date", "2026-12-01", "--plain", stdin="portfolio\nfool\nfoot\n")
    run("daily", "conundrum", "--date", "2026-12-03", "--plain", stdin="/end\n")
    lines = run("daily", "--calendar", "--date", "2026-12-01").stdout.splitlines()
    assert lines[2].startswith("Thu 2026-12-03  Conundrum: ")
    assert lines[:2] == [
        "Tue 2026-12-01  Starter, 3 of 27 words, with a full word",
        "Wed 2026-12-02  not played",
    ]
