import gc
import re
import threading
from datetime import date

import pytest

from tests.helpers import only_challenge, tiles, wheel
from wordgame.game.daily import Daily
from wordgame.game.modes import MODES
from wordgame.game.rivals import challenges
from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.rival import Find, Rival
from wordgame.play.room import Seat
from wordgame.screens.common.base import GameScreen
from wordgame.widgets.top_bar import TopBar
from wordgame.words.definitions import meanings


async def test_results_block_allow_share_replay_and_play_again(playing, lobby):
    seat = wheel(lobby)
    async with playing(lobby, seat) as player:
        await player.guess("glowk")
        await player.press("ctrl+r", "enter", "-", "subtract", "down", "-", "+", "add")
        assert lobby.player_words(lobby.source) == ({"glowk"}, {"kneel"})
        await player.press("ctrl+s", *"Zoë [/b]", "enter")
        challenge = player.app.clipboard.split()[-1]
        assert challenge[:40] in player.sees and only_challenge(challenge).rival.name == "Zoë [/b]"
        await player.press("escape", "ctrl+r")
        await player.guess("glowk", "kneel")
        assert all(part in player.sees for part in ["blocked by you", "glowk", "Your earlier self"])
        await player.press("ctrl+r", "enter", "ctrl+n")
        assert sorted(player.app.screen.view.board.letters) != sorted("ndeokgelw")


async def test_a_large_window_shows_every_list_at_once(playing, lobby):
    seat = wheel(lobby)
    seat.guess_all(["week", "kdwl"])
    seat.end()
    async with playing(lobby, seat, (160, 48)) as player:
        assert {a.word for a in seat.round.deal.goal + seat.round.deal.bonus} | {"kdwl"} <= set(
            player.sees.split()
        )
        above, _, below = player.sees.partition("no definition")
        for word in (answer.word for answer in seat.round.deal.bonus):
            assert word in (above if meanings(word, "en") else below).split()


async def test_home_leads_with_the_daily_and_offers_the_unfinished_round(playing, lobby):
    wheel(lobby).guess("week")
    async with playing(lobby) as player:
        assert "English, standard" in player.sees
        await player.press("enter")
        assert "DAILY  Fri 25 Dec" in player.sees
        await player.press("escape")
        await player.click("Home")
        await player.click("Go on")
        assert "week" in player.sees


async def test_the_cursor_is_where_the_player_left_it(playing, new_lobby):
    async with playing(new_lobby()) as player:
        await player.press("down", "right", "right")
    async with playing(new_lobby()) as player:
        await player.press("enter")
        assert "HIVE" in player.sees


async def test_a_round_is_discarded_only_when_that_is_confirmed(playing, lobby):
    for letters in "ndeokgelw", "snitdefic":
        wheel(lobby, letters).resume()
    async with playing(lobby) as player:
        await player.press(
            "down", "delete", "escape", "enter", "escape", "up", "enter", "up", "down", "enter"
        )
        assert lobby.profile.rounds.count() == 2 and "For good?" in player.sees
        await player.press("enter")
        assert player.on == "Home" and lobby.profile.rounds.count() == 1
        await player.press("down", "delete", "enter")
        assert "Go on" not in player.sees and lobby.profile.rounds.count() == 0


@pytest.mark.parametrize(
    ("pasted", "reply"),
    [
        ("abc", "takes 5 to 9 letters, not 3"),
        ("[/b]\x1b🙂", "is not a letter"),
        ("W1-ABC", "not a puzzle code"),
        ("WG1zz0BCD", "cut short"),
        ("x" * 1_000_000, "takes 5 to 9 letters"),
        ("ndeokgelw", "[K] G E L W"),
        ("Word wheel: Good, 9 of 20\nwordgame play W1-KDGLNWEEO-4S0-K", "[K]"),
    ],
    ids=lambda value: value[:9],
)
async def test_a_paste_at_home(playing, lobby, pasted, reply):
    async with playing(lobby) as player:
        await player.paste(pasted)
        if player.on == "Letters":
            await player.press("enter")
        assert reply in player.sees


async def test_my_letters_in_another_mode_with_a_centre(playing, lobby):
    async with playing(lobby) as player:
        await player.click("My letters")
        await player.press("tab", "tab", *"tachpn", "left", "i", "down", "c", "enter")
        assert "HIVE  T A H [C] P I N" in player.sees


async def test_a_challenge_is_raced_and_compared(playing, lobby, time):
    finds = Find("week", 5), Find("kneel", 20)
    code = wheel(lobby, seconds=60).record.code
    async with playing(lobby) as player:
        await player.click("Challenge")
        await player.paste(
            "try this\n" + challenges.encode(Challenge(code, None, Rival("[/b]Sam", finds)))
        )
        await player.press("enter")
        time.passes(seconds=6)
        await player.guess("knee")
        assert (
            "[/b]Sam" in player.sees
            and re.search("1 word +▼ behind", player.sees)
            and "week" not in player.sees
        )
        await player.press("ctrl+r", "enter")
        assert "[/b]Sam won, 2 words to 1" in player.sees
        assert re.search("Only you.*knee .*Only them.*kneel.*week", player.sees, re.DOTALL)
        await player.press("ctrl+s", "enter")
        assert "Your reply" in player.sees


async def test_a_match_against_the_computer_from_home(playing, lobby):
    async with playing(lobby) as player:
        await player.press("o", "left", "left", *["down"] * 6, *["right"] * 3, "enter")
        assert "LONGEST" in player.sees and "Computer (expert)" in player.sees
        await player.press("ctrl+r", "enter", "ctrl+n", "ctrl+r", "enter")
        assert "So far: 0 won, 2 lost" in player.sees


async def test_each_mode_remembers_its_own_clock(playing, new_lobby):
    async with playing(new_lobby()) as player:
        await player.press("o", "down", "down", "right", "right")
    lobby = new_lobby()
    assert [lobby.remembered_rules(mode).rules().seconds for mode in MODES.values()] == [
        60,
        180,
        0,
        0,
        30,
        30,
    ]


async def test_the_calendar_shows_ranks_and_opens_any_past_day(playing, lobby):
    first = lobby.daily(Daily(date(2026, 12, 1)))
    first.guess_all(answer.word for answer in first.round.deal.goal)
    first.end()
    async with playing(lobby) as player:
        await player.click("Calendar")
        await player.click("██")
        await player.press("enter")
        assert player.on == "Results" and "portfolio" in player.sees
        await player.press("escape", "pagedown", "down", "left", "enter")
        assert "DAILY  Thu 24 Dec" in player.sees


async def test_the_look_is_remembered(playing, new_lobby):
    async with playing(new_lobby()) as player:
        for target in "Options", "Dark", "Round ›", "Big":
            await player.click(target)
    lobby = new_lobby()
    async with playing(lobby, wheel(lobby)) as player:
        assert player.app.theme == "light"
        assert any(line.split()[:3] == ["N", "D", "E"] for line in player.sees.splitlines())


async def test_progress_reopens_any_round(playing, lobby, time):
    first = wheel(lobby)
    first.guess("knowledge")
    first.end()
    for _ in range(70):
        time.passes(minutes=1)
        wheel(lobby, "snitdefic").resume()
    async with playing(lobby) as player:
        await player.click("Progress")
        await player.click("Bests")
        assert "71 (1 finished)" in player.sees and "Full words    1 found" in player.sees
        await player.press("tab", "end")
        await player.press("end", "enter")
        assert player.on == "Results" and "Score 56" in player.sees
        await player.press("escape", "up", "enter")
        assert player.on == "Round"


async def test_help_carries_the_credits(playing, lobby):
    async with playing(lobby) as player:
        await player.press("f2")
        assert "Ctrl+C  quit" in player.sees
        await player.click("Ranks")
        assert re.search("Genius +100% +70%", player.sees)
        await player.press("end")
        assert "J Ross Beresford" in player.sees


async def test_finished_rounds_are_let_go(playing, lobby):
    def alive():
        gc.collect()
        return sum(isinstance(thing, Seat | GameScreen) for thing in gc.get_objects())

    async with playing(lobby, wheel(lobby)) as player:
        counts = []
        for _ in range(2):
            for _ in range(8):
                await player.press(*"week", "enter", "ctrl+r", "enter")
                await player.press("ctrl+r")
            counts.append(alive())
        assert counts[1] <= counts[0] + 2


async def test_the_language_is_chosen_at_home(playing, new_lobby):
    async with playing(new_lobby()) as player:
        await player.press("l", "l")
        assert "Spanish, standard" in player.sees
        assert all(label in player.sees for label in ("Wheel ES", "Hive EN", "Conundrum EN"))
        await player.click("Spanish")
    assert new_lobby().source.name == "Dutch"


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
async def test_two_words_with_the_same_tiles_are_both_explained(playing, new_lobby, size):
    async with playing(new_lobby()) as player:
        await player.press("l")
    lobby = new_lobby()
    both = ["côté", "partie droite", "côte", "bord de la mer"]
    async with playing(lobby, wheel(lobby, "colatesir"), size) as player:
        await player.guess("cote")
        assert player.on == "Round" and all(part in player.sees for part in both)


async def test_sorting_and_then_anagrams_and_hooks_on_the_results(playing, lobby):
    async with playing(lobby, tiles(lobby, "ecra", min_length=4)) as player:
        await player.press("ctrl+s")
        assert "A C E R" in player.sees
        await player.press("ctrl+r", "enter", "end")
        assert "Anagrams" not in player.sees and "never ask" not in player.sees
        await player.press("?")
        assert "Anagrams: " in player.sees and "One letter more: brace" in player.sees


async def test_a_first_indexing_is_announced_and_no_key_typed_meanwhile_is_lost(
    playing, new_lobby, small_list, monkeypatch
):
    lobby, seen = new_lobby(small_list), []
    async with playing(lobby) as player:
        build = lobby.lexicons.build

        def watched_build(source, watcher):
            seen.append((threading.current_thread(), player.app.screen.query_one(TopBar).details))
            build(source, watcher)

        monkeypatch.setattr(lobby.lexicons, "build", watched_build)
        await player.press("down", "enter", *"knowledge", "enter")
        ((thread, details),) = seen
        assert "Indexing small.txt" in details[0].plain and thread is not threading.main_thread()
        assert "KNOWLEDGE +" in player.sees


@pytest.mark.parametrize("works", [True, False])
async def test_copied_is_said_only_if_the_clipboard_has_it(playing, lobby, clipboard, works):
    clipboard.works = works
    lobby.profile.remember(name="Sam")
    async with playing(lobby, wheel(lobby)) as player:
        await player.press("ctrl+r", "enter", "ctrl+s")
        assert ("Copied" in player.sees) == works and "wordgame play WG" in clipboard.text
