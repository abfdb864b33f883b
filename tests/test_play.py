from datetime import date

import pytest

from tests.helpers import change_word, tiles, wheel
from wordgame.errors import InputError, WordgameError
from wordgame.game.daily import Daily
from wordgame.game.hints import masked
from wordgame.game.modes import TILES, WHEEL
from wordgame.game.round import Refusal
from wordgame.game.rules import RuleOptions
from wordgame.plain.lines import Console
from wordgame.plain.round import play
from wordgame.play.nudges import Nudges
from wordgame.play.outcome import Outcome


def test_the_clock_runs_only_while_the_round_does(lobby, time):
    seat = wheel(lobby, seconds=60)
    time.passes(seconds=10)
    seat.resume()
    time.passes(seconds=20)
    seat.pause()
    time.passes(hours=1)
    seat.resume()
    assert seat.room.time_left == 40
    time.passes(seconds=40)
    assert seat.guess("week") is None
    assert seat.is_over and not seat.round.found


def test_a_round_resumes_as_it_was_even_when_its_list_is_gone(new_lobby, small_list, time):
    seat = wheel(new_lobby(small_list), seconds=60)
    seat.resume()
    seat.guess("week")
    seat.guess("kdwl")
    seat.shuffle()
    seat.hint()
    nudges = Nudges(seat)
    nudges.ask()
    nudges.uncover()
    time.passes(seconds=12)
    seat.room.tick()
    small_list.unlink()

    lobby = new_lobby()
    again = lobby.resume()
    assert (again.round.standing, again.round.hidden) == (seat.round.standing, seat.round.hidden)
    assert vars(again.round) == vars(seat.round)
    assert again.room.time_left == 48 and Nudges(again).clue == nudges.clue is not None
    assert again.guess("knee").points == 8
    assert lobby.replay(again).round.deal == seat.round.deal
    with pytest.raises(WordgameError, match="no such file"):
        lobby.again(again)


def test_a_new_round_leaves_the_old_one(lobby, time):
    first = wheel(lobby)
    first.guess("week")
    time.passes(seconds=1)
    tiles(lobby, "rcea*").resume()
    assert [s.puzzle.board.letters for s in lobby.profile.rounds.unfinished(5)] == [
        "rcea*",
        "ndeokgelw",
    ]
    assert list(lobby.reopen(first.record.name).round.found) == ["week"]


def test_the_daily_is_one_round_to_leave_and_continue(new_lobby):
    today = date(2026, 12, 25)
    one, two = new_lobby().daily(Daily(today)), new_lobby().daily(Daily(today))
    one.guess("find")
    two.guess("dine")
    assert list(new_lobby().daily(Daily(today)).round.found) == ["find", "dine"]
    with pytest.raises(InputError, match="not out yet"):
        new_lobby().daily(Daily(date(2026, 12, 26)))


def test_only_a_first_rank_on_the_day_counts_toward_the_streak(lobby, time):
    def play(day, short_by=0):
        seat = lobby.daily(Daily(date(2026, 12, day)))
        for answer in seat.round.deal.goal[: seat.round.standing.ladder[0].needs - short_by]:
            seat.guess(answer.word)
        return lobby.profile.rounds.streak().current

    assert (play(24), play(25, short_by=1), play(25)) == (0, 0, 1)
    time.passes(days=1)
    assert (play(26), play(24)) == (2, 2)
    time.passes(days=1)
    play(27, short_by=1)
    time.passes(days=1, hours=4)
    assert play(27) == 0


def finish(lobby, seat, words, hints=0):
    """Whether that makes a personal best."""
    seat.guess_all(answer.word for answer in seat.round.deal.goal[:words])
    for _ in range(hints):
        seat.hint()
    seat.end()
    return Outcome(lobby, seat).is_personal_best


def test_personal_bests_leave_out_replays_given_letters_reveals_and_no_rank(new_lobby):
    lobby, rules = new_lobby(), RuleOptions(WHEEL).rules()
    first = lobby.deal(rules)
    assert not finish(lobby, lobby.deal(rules), 1)
    assert not finish(lobby, lobby.deal(rules), 6)  # a first round has beaten nothing
    assert finish(lobby, first, 12, hints=3)
    assert not finish(lobby, lobby.replay(first), 15)
    assert not finish(lobby, lobby.from_code(first.record.code), 15)
    assert not finish(lobby, new_lobby().deal(rules), 15)  # the same seed
    assert not finish(lobby, wheel(lobby), 15)
    assert not finish(lobby, lobby.deal(rules), 15, hints=4)
    assert finish(lobby, lobby.deal(rules), 60)


def test_bests_are_kept_apart_by_the_rules_that_bear_on_the_score(new_lobby, small_list):
    lobby = new_lobby()
    usual = lobby.deal(RuleOptions(TILES).rules())
    finish(lobby, usual, 15)
    for asked in {"size": 10, "seconds": 0}, {"min_length": 2}, {"joker": True, "plurals": False}:
        finish(lobby, lobby.deal(RuleOptions(TILES, **asked).rules()), 100)
    own = new_lobby(small_list).deal(RuleOptions(TILES, 5).rules())
    finish(lobby, own, 9)
    bests = lobby.profile.rounds.stats().bests
    assert bests["tiles"].score == usual.round.score
    assert set(bests) == {
        "tiles",
        "tiles --size 10 --time 0",
        "tiles --min 2",
        "tiles+joker --no-plurals",
        f"tiles --size 5 --dict {own.round.deal.language.list_id}",
    }


@pytest.mark.parametrize("mode", [TILES, WHEEL])
def test_a_player_is_dealt_letters_that_they_have_not_had(new_lobby, mode):
    racks = []
    for _ in range(12):
        lobby = new_lobby(seed=None)
        lobby.rng.seed(0)  # the worst luck: each run would draw the same
        seat = lobby.deal(RuleOptions(mode).rules())
        seat.resume()
        racks.append("".join(sorted(seat.round.board.letters)))
    assert len(set(racks)) == 12


def test_a_discarded_round_is_gone_but_its_letters_and_its_day_are_remembered(new_lobby):
    lobby = new_lobby()
    seat = lobby.daily(Daily(lobby.profile.today))
    seat.guess_all(answer.word for answer in seat.round.deal.goal[:6])
    elsewhere = new_lobby().resume()
    seat.discard()
    assert elsewhere.guess("disinfect") is None
    stats = lobby.profile.rounds.stats()
    assert (
        stats.played,
        stats.streak.current,
        lobby.profile.rounds.unfinished(5),
        len(lobby.profile.cards_due()),
    ) == (
        0,
        1,
        [],
        0,
    )
    afresh = lobby.daily(Daily(lobby.profile.today))
    assert not afresh.round.found and not finish(lobby, afresh, 99)


def test_clues_begin_with_the_short_words_and_each_counts_once(new_lobby, small_list):
    seat = wheel(new_lobby(small_list))
    nudges, picked = Nudges(seat), []
    for _ in range(7):
        nudges.ask()
        picked.append(nudges.picked.word)
    assert picked == ["knee", "week", "woke", "kneel", "knowledge", "knee", "week"]
    assert seat.round.hints_used == 5 and "seven" in nudges.clue
    seat.guess("week")
    assert nudges.picked is nudges.clue is None


def test_a_picked_word_is_uncovered_a_letter_at_a_time_and_then_missed(new_lobby, small_list):
    seat = wheel(new_lobby(small_list))
    nudges, shown = Nudges(seat), []
    nudges.step(-1)
    nudges.step(-1)
    while not nudges.next_letter_spells_out:
        shown.append(masked(seat.round, nudges.uncover(), "_"))
    assert shown == ["k____", "kn___", "kne__", "knee_"] and seat.round.judge("kneel").points == 11
    nudges.uncover()
    assert seat.guess("kneel").reason is Refusal.REVEALED and seat.guess("knee").points == 8
    assert seat.round.hints_used == 5


def test_blocks_apply_from_the_next_round_but_not_to_codes_or_dailies(lobby):
    seat = wheel(lobby)
    for word in "week", "find":
        change_word(lobby, "block", word)
    change_word(lobby, "allow", "glowk")

    def words(seat):
        return {answer.word for answer in seat.round.deal.goal + seat.round.deal.bonus}

    assert words(seat) ^ words(lobby.replay(seat)) == {"week", "glowk"}
    assert words(seat) ^ words(lobby.from_code(seat.record.code)) == {"glowk"}
    assert "find" in words(lobby.daily(Daily(lobby.profile.today)))


def test_a_code_for_a_players_list_needs_that_list(new_lobby, small_list):
    code = wheel(new_lobby(small_list)).record.code
    with pytest.raises(InputError, match="--dict"):
        new_lobby().from_code(code)
    small_list.write_text(small_list.read_text().upper().replace("\n", "\r\n"))
    assert new_lobby(small_list).from_code(code).record.code == code
    small_list.write_text("knowledge")
    with pytest.raises(WordgameError, match="different word list"):
        new_lobby(small_list).from_code(code)


def test_a_plain_round_saves_its_clock_while_the_player_thinks(new_lobby, time):
    def think(timeout):
        if time.elapsed >= 12:
            raise SystemExit  # as if killed
        time.passes(seconds=timeout)
        raise TimeoutError

    lobby = new_lobby()
    with pytest.raises(SystemExit):
        play(lobby, wheel(lobby, seconds=60), Console(think, print))
    assert new_lobby().resume().room.time_left == 48


def test_ctrl_d_at_a_terminal_keeps_any_round(lobby):
    lines, said = iter(["week", None]), []
    play(lobby, wheel(lobby), Console(lambda wait: next(lines), said.append, is_terminal=True))
    assert "Left for later" in said[-1] and list(lobby.resume().round.found) == ["week"]
