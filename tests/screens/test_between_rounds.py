import gc
import re
from datetime import date

import pytest

from tests.helpers import tiles, wheel
from wordgame.game import challenges
from wordgame.game.challenges import Challenge
from wordgame.game.modes import MODES
from wordgame.game.rivals import Find, Rival
from wordgame.play.live_round import LiveRound
from wordgame.screens.base import GameScreen
from wordgame.store import history
from wordgame.words.definitions import meanings


async def test_results_block_allow_share_replay_and_play_again(playing, session):
    live = wheel(session)
    async with playing(session, live) as player:
        await player.guess("glowk")
        await player.press("ctrl+r", "enter", "-", "subtract", "down", "-", "+", "add")
        assert session.player_words() == ({"glowk"}, {"kneel"})
        await player.press("ctrl+s", "n", *"Zoë [/b]", "enter")
        challenge = player.app.clipboard.split()[-1]
        assert (
            challenge[:40] in player.sees and challenges.decode(challenge).rival.name == "Zoë [/b]"
        )
        await player.press("escape", "ctrl+r")
        await player.guess("glowk", "kneel")
        assert all(part in player.sees for part in ["blocked by you", "glowk", "Your earlier self"])
        await player.press("ctrl+r", "enter", "ctrl+n")
        assert sorted(player.app.screen.board.letters) != sorted("ndeokgelw")


async def test_a_large_window_shows_every_list_at_once(playing, session):
    live = wheel(session)
    live.guess_all(["week", "kdwl"])
    live.end()
    async with playing(session, live, (160, 48)) as player:
        assert {a.word for a in live.round.deal.goal + live.round.deal.bonus} | {"kdwl"} <= set(
            player.sees.split()
        )
        above, _, below = player.sees.partition("no definition")
        for word in (answer.word for answer in live.round.deal.bonus):
            assert word in (above if meanings(word, "en") else below).split()


async def test_home_leads_with_the_daily_and_offers_the_unfinished_round(playing, session):
    wheel(session).guess("week")
    async with playing(session) as player:
        assert "English, standard" in player.sees
        await player.press("enter")
        assert "DAILY  Fri 25 Dec" in player.sees
        await player.press("escape")
        await player.click("Home")
        await player.click("Go on")
        assert "week" in player.sees


async def test_the_cursor_is_where_the_player_left_it(playing, new_session):
    async with playing(new_session()) as player:
        await player.press("down", "right", "right")
    async with playing(new_session()) as player:
        await player.press("enter")
        assert "HIVE" in player.sees


async def test_a_round_is_discarded_only_when_that_is_confirmed(playing, session):
    for letters in "ndeokgelw", "snitdefic":
        wheel(session, letters).resume()
    async with playing(session) as player:
        await player.press(
            "down", "delete", "escape", "enter", "escape", "up", "enter", "up", "down", "enter"
        )
        assert history.count(session.database) == 2 and "For good?" in player.sees
        await player.press("enter")
        assert player.on == "Home" and history.count(session.database) == 1
        await player.press("down", "delete", "enter")
        assert "Go on" not in player.sees and history.count(session.database) == 0


@pytest.mark.parametrize(
    ("pasted", "reply"),
    [
        ("abc", "takes 9 letters, not 3"),
        ("[/b]\x1b🙂", "is not a letter"),
        ("W1-ABC", "not a puzzle code"),
        ("WG1zz0BCD", "cut short"),
        ("x" * 1_000_000, "takes 9 letters"),
        ("ndeokgelw", "L W + K"),
        ("Word wheel: Good, 9 of 20\nwordgame play W1-KDGLNWEEO-4S0-K", " + K"),
    ],
    ids=lambda value: value[:9],
)
async def test_a_paste_at_home(playing, session, pasted, reply):
    async with playing(session) as player:
        await player.paste(pasted)
        if player.on == "Letters":
            await player.press("enter")
        assert reply in player.sees


async def test_my_letters_in_another_mode_with_a_centre(playing, session):
    async with playing(session) as player:
        await player.click("My letters")
        await player.press("tab", "tab", *"tachpn", "left", "i", "down", "c", "enter")
        assert "HIVE  T A H P I N + C" in player.sees


async def test_a_challenge_is_raced_and_compared(playing, session, time):
    finds = Find("week", 5), Find("kneel", 20)
    code = wheel(session, seconds=60).record.code
    async with playing(session) as player:
        await player.click("Challenge")
        await player.paste(
            "try this\n" + challenges.encode(Challenge(code, None, Rival("[/b]Sam", finds)))
        )
        await player.press("enter")
        time.passes(seconds=6)
        await player.guess("knee")
        assert (
            "[/b]Sam" in player.sees
            and re.search("11 +▼ 3 behind", player.sees)
            and "week" not in player.sees
        )
        await player.press("ctrl+r", "enter")
        assert "[/b]Sam won, 22 to 8" in player.sees
        assert re.search("Only you.*knee .*Only them.*kneel.*week", player.sees, re.DOTALL)
        await player.press("ctrl+s")
        assert "Your reply" in player.sees


async def test_a_match_against_the_computer_from_home(playing, session):
    async with playing(session) as player:
        await player.press("o", "left", *["down"] * 6, "left", "enter")
        assert "LONGEST" in player.sees and "Computer (expert)" in player.sees
        await player.press("ctrl+r", "enter", "ctrl+n", "ctrl+r", "enter")
        assert "Match: 0 won, 2 lost" in player.sees


async def test_each_mode_remembers_its_own_clock(playing, new_session):
    async with playing(new_session()) as player:
        await player.press("o", "down", "right", "right")
    session = new_session()
    assert [session.remembered_rules(mode).rules().seconds for mode in MODES.values()] == [
        60,
        180,
        0,
        30,
    ]


async def test_the_calendar_shows_ranks_and_opens_any_past_day(playing, session):
    first = session.daily(date(2026, 12, 1))
    first.guess_all(answer.word for answer in first.round.deal.goal)
    first.end()
    async with playing(session) as player:
        await player.click("Past days")
        await player.click(" 1 ★")
        assert player.on == "Results" and "portfolio" in player.sees
        await player.press("escape", "pagedown", "down", "left", "enter")
        assert "DAILY  Thu 24 Dec" in player.sees


async def test_the_look_is_remembered(playing, new_session):
    async with playing(new_session()) as player:
        for target in "Options", "Dark", "Round ›", "Big":
            await player.click(target)
    session = new_session()
    async with playing(session, wheel(session)) as player:
        assert player.app.theme == "light"
        assert any(line.split()[:3] == ["N", "D", "E"] for line in player.sees.splitlines())


async def test_progress_reopens_any_round(playing, session, time):
    first = wheel(session)
    first.guess("knowledge")
    first.end()
    for _ in range(70):
        time.passes(minutes=1)
        wheel(session, "snitdefic").resume()
    async with playing(session) as player:
        await player.click("Progress")
        assert "71 (1 finished)" in player.sees and "Full words    1 found" in player.sees
        await player.press("end")
        await player.press("end", "enter")
        assert player.on == "Results" and "Score 56" in player.sees
        await player.press("escape", "up", "enter")
        assert player.on == "Round"


async def test_practice(playing, new_session, small_list):
    session = new_session(small_list)
    wheel(session, min_length=5).end()
    async with playing(session) as player:
        await player.click("2 cards due")
        await player.guess("knowledge")
        assert "knowledge: (noun)" in player.sees and "Card 2 of 2" in player.sees
        await player.press("?", " ", "ctrl+r")
        assert "It was KNEEL" in player.sees and "solved 1 of 2" in player.sees
        await player.press("enter")
        assert "0 cards due" in player.sees


async def test_help_carries_the_credits(playing, session):
    async with playing(session) as player:
        await player.press("f2")
        assert "Ctrl+C  quit" in player.sees
        await player.click("Ranks")
        assert re.search("Genius +100% +70%", player.sees)
        await player.press("end")
        assert "J Ross Beresford" in player.sees


async def test_finished_rounds_are_let_go(playing, session):
    def alive():
        gc.collect()
        return sum(isinstance(thing, LiveRound | GameScreen) for thing in gc.get_objects())

    async with playing(session, wheel(session)) as player:
        counts = []
        for _ in range(2):
            for _ in range(8):
                await player.press(*"week", "enter", "ctrl+r", "enter")
                await player.press("ctrl+r")
            counts.append(alive())
        assert counts[1] <= counts[0] + 2


async def test_the_language_is_chosen_at_home(playing, new_session):
    async with playing(new_session()) as player:
        await player.press("l", "l")
        assert "Spanish, standard" in player.sees
        await player.click("Spanish")
    assert new_session().list_name == "Dutch, standard"


async def test_sorting_and_then_anagrams_and_hooks_on_the_results(playing, session):
    async with playing(session, tiles(session, "ecra", min_length=4)) as player:
        await player.press("ctrl+s")
        assert "A C E R" in player.sees
        await player.press("ctrl+r", "enter", "end")
        assert "Anagrams: " in player.sees and "Front hooks: b g t" in player.sees


async def test_a_first_indexing_is_announced_and_no_key_typed_meanwhile_is_lost(
    playing, new_session, small_list, monkeypatch
):
    session, seen = new_session(small_list), []
    async with playing(session) as player:
        index = session.index
        monkeypatch.setattr(session, "index", lambda *a: seen.append(player.sees) or index(*a))
        await player.press("down", "enter", *"knowledge", "enter")
        assert "Indexing the words" in seen[0] and "KNOWLEDGE +" in player.sees


@pytest.mark.parametrize("works", [True, False])
async def test_copied_is_said_only_if_the_clipboard_has_it(playing, session, clipboard, works):
    clipboard.works = works
    session.remember(name="Sam")
    async with playing(session, wheel(session)) as player:
        await player.press("ctrl+r", "enter", "ctrl+s")
        assert ("Copied" in player.sees) == works and "wordgame play WG" in clipboard.text
