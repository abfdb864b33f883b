"""Home from one day to the next, friends, and a match."""

import re
from datetime import date

from tests.helpers import wheel
from wordgame.game.daily import Daily, daily_set
from wordgame.game.modes import CONUNDRUM, GRID, HIVE
from wordgame.game.rivals import challenges
from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.rival import Find, Rival
from wordgame.game.rules import RuleOptions
from wordgame.play.dailies import schedule

CHRISTMAS = date(2026, 12, 25)


async def test_home_left_open_overnight_opens_the_new_daily(playing, lobby, time):
    async with playing(lobby) as player:
        await player.press("down", "right")
        time.passes(days=1)
        await player.press("enter")
        assert "DAILY  Sat 26 Dec" in player.sees
        await player.press("escape", "down", "down", "enter")
        time.passes(days=1)
        player.app.screen.check_the_date()
        await player.settle()
        assert "Sunday 27 December" in player.sees


async def test_on_a_new_day_enter_opens_the_daily(playing, new_lobby, time):
    async with playing(new_lobby()) as player:
        await player.press("down", "right")
    time.passes(days=1)
    async with playing(new_lobby()) as player:
        await player.press("enter")
        assert "DAILY  Sat 26 Dec" in player.sees


async def test_yesterdays_answers_are_one_key_away_even_if_it_was_unfinished(playing, lobby, time):
    lobby.daily(Daily(CHRISTMAS)).guess_all(["find", "dine", "dice", "diet", "edit", "disinfect"])
    time.passes(days=1)
    async with playing(lobby) as player:
        assert re.search(r"Yesterday +DISINFECT +unfinished, with \d\d words left", player.sees)
        await player.press("y")
        assert player.on == "Results" and "Missed" in player.sees and "edict" in player.sees
        await player.press("escape")
        assert re.search(r"Yesterday +DISINFECT +you found it, and missed \d\d words", player.sees)


async def test_yesterday_keeps_its_word_and_its_streak_while_it_can_be_played(playing, lobby, time):
    lobby.daily(Daily(CHRISTMAS, HIVE)).shuffle()
    lobby.daily(Daily(CHRISTMAS)).guess("find")
    time.passes(hours=24 - lobby.profile.clock.now().hour)
    async with playing(lobby) as player:
        assert "DISINFECT" not in player.sees
        await player.press("y")
        assert player.on == "Home" and "A rank by noon still earns yesterday" in player.sees
        await player.press("escape", "y", "y")
        assert player.on == "Results"
    assert not lobby.daily(Daily(CHRISTMAS, HIVE)).is_over


async def test_the_daily_conundrum_hides_its_letters_until_its_clock_runs(playing, lobby, time):
    daily = Daily(CHRISTMAS, CONUNDRUM)
    word = schedule().full_word(daily)
    async with playing(lobby) as player:
        assert "? ? ? ? ? ? ? ? ?" in player.sees
        await player.press("right", "right", "enter")
        time.passes(minutes=2, seconds=5)
        await player.press(*word[:2])
        view = player.app.screen.view
        seated = [view.board.letters[cell] for cell in view.board.seating(list(dict(view.in_use)))]
        assert "2:05" in player.sees and "".join(seated[:2]) == word[:2]
        await player.guess(word[2:])
        assert "solved in 2:05" in player.sees
        await player.press("escape")
        assert " ".join(word.upper()) in player.sees and "✓ 2:05" in player.sees


async def test_a_grid_by_mouse_dims_its_spent_cells_and_turns(playing, new_lobby, tmp_path):
    (path := tmp_path / "list.txt").write_text("wind\ngate\n")
    lobby = new_lobby(path)
    async with playing(lobby, lobby.given(RuleOptions(GRID), "windeglotarwsehp")) as player:
        for cell in 15, 0, 1, 5, 5, 2, 3:
            await player.click_tile(cell)
        await player.press("enter")
        assert "✓ WIND" in player.sees and {0, 1, 2, 3} <= player.app.screen.view.dimmed
        assert not {5, 9, 8} & player.app.screen.view.dimmed
        await player.press(" ")
        assert "STEW / EAGI / HRLN / PWOD" in player.sees


async def test_the_meter_shows_goal_and_bonus_words_apart(playing, lobby):
    seat = wheel(lobby)
    goal, bonus = seat.round.deal.goal, [a for a in seat.round.deal.bonus if not a.points_only]
    seat.guess_all(answer.word for answer in goal[:-5] + bonus[:5])
    async with playing(lobby, seat) as player:
        assert f"{len(goal) - 5} of {len(goal)} words + 5 bonus" in player.sees
        assert re.search("━.*═.*☆", player.sees)


def chat_of(lobby, name, words):
    rounds = [lobby.daily(daily).round.deal for daily in daily_set(CHRISTMAS)]
    parts = (
        Challenge(
            deal.code, CHRISTMAS, Rival(name, tuple(Find(a.key, 9) for a in deal.goal[:words]))
        )
        for deal in rounds
    )
    return f"{name}: look!\nwordgame play {challenges.encode(*parts)}\n"


async def test_a_chat_pasted_at_home_makes_a_league(playing, lobby):
    chat = chat_of(lobby, "[/b]Bob", 12) + chat_of(lobby, "Cat", 15) + chat_of(lobby, "Kat", 0)
    async with playing(lobby) as player:
        await player.paste(chat)
        assert "Took 9 results" in player.sees
        assert re.search(r"1 +Cat +9 +15 words .*\n +2 +\[/b\]Bob +7 +12 words ", player.sees), (
            player.sees
        )
        await player.press("tab", "tab", "down", "down", "r", *"cat", "enter")
        assert "Enter again merges" in player.sees and "Kat" in lobby.friends.names()
        await player.press("enter")
        assert not re.search(r"Kat +0", player.sees)
        await player.press("delete")
        assert "[/b]Bob is removed" in player.sees and lobby.friends.names() == ["Cat"]
        await player.press("u", "escape")
        assert re.search(r"Friends +1 \[/b\]Bob 9 pts", player.sees)
        await player.press("enter")
        assert "[/b]Bob: 12 words" in player.sees


async def test_the_computer_is_one_key_away(playing, lobby):
    async with playing(lobby) as player:
        await player.press("down", "right", "right", "right", "v")
        assert "GRID" in player.sees and "Snail: " in player.sees


async def test_a_whole_match(playing, lobby, time):
    async with playing(lobby) as player:
        await player.click("Match")
        await player.press("enter", *"vvvcccccc")
        for number in range(6):
            assert player.on == "Declaring" and f"round {number + 1} of 6" in player.sees
            deal = player.app.screen.round.deal
            await player.guess(max(deal.answers, key=lambda answer: answer.points).word)
            if number < 5:
                assert not re.search(r"Perfect|of \d letters|\bpar\b", player.sees)
                time.passes(seconds=30)
                await player.press(*"vc")  # still typing: these must pick nothing
                assert player.on == "Match" and not player.app.screen._match.record.picks
                time.passes(seconds=2)
                await player.press("enter")
        assert "You beat Snail" in player.sees and "Hen is next" in player.sees
        await player.press("tab")
        assert player.on == "Results"
        await player.press("escape", "enter")
        assert "✓ Snail" in player.sees and "› Hen" in player.sees


async def test_a_match_can_be_left_and_resigned(playing, lobby):
    async with playing(lobby) as player:
        await player.click("Match")
        await player.press("enter", "enter", "escape")
        await player.click("Home")
        assert "◐ 0 to 0" in player.sees and "Go on" not in player.sees
        await player.click("Match")
        await player.press("enter", "escape", "up", "enter", "enter")
        assert "Snail won" in player.sees or "You resigned" in player.sees
