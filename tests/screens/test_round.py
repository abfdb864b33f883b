import asyncio
import re

import pytest

from tests.helpers import PUBLISHED_WHEEL, change_word, tiles, wheel
from wordgame.app import WordgameApp
from wordgame.game.modes import HIVE, LONGEST, MODES
from wordgame.game.rules import RuleOptions
from wordgame.words.definitions import meanings


async def test_a_wheel_from_home_to_results(playing, lobby):
    change_word(lobby, "block", "keen")
    async with playing(lobby) as player:
        await player.press("o", *["down"] * 6, "right", "escape", "shift+tab", "enter")
        await player.press(*"NDEOKGEX", "backspace", *"LW", "enter", "w", "backspace")
        assert (
            player.on == "Round"
            and "N D E O [K] G E L W" in player.sees
            and "no plurals" in player.sees
        )
        for guess, reply in [
            ("week", "seven"),
            ("week", "already found"),
            ("elk", "too short"),
            ("kiln", "no I tile"),
            ("kook", "too many Os"),
            ("gold", "centre letter K is missing"),
            ("keen", "blocked by you"),
            ("kdwl", "not in the word list"),
            ("KNÉE", "✓ KNEE"),
            ("knowledge", "every letter!"),
        ]:
            await player.guess(guess)
            assert reply in player.sees and "Type a word" in player.sees
        await player.press("ctrl+r", "k")
        assert "End the round?" not in player.sees
        await player.press("ctrl+r", "enter")
        assert player.on == "Results" and "Score 75" in player.sees
        assert "9 knowledge" not in player.sees and "You found knee: this is one" in player.sees
        await player.press("tab")
        assert all(part in player.sees for part in ["9 knowledge", "4 knee  week", "56 points"])


async def test_tiles_from_home_until_time_runs_out(playing, lobby, time):
    async with playing(lobby) as player:
        await player.press("down", "right", "o", "down", "down", "right", *["down"] * 5, "right")
        await player.press("enter")
        assert "TILES  with a joker" in player.sees and "3:00" in player.sees
        deal = player.app.screen.round.deal
        await player.guess(next(answer.word for answer in deal.answers if answer.points_only))
        assert "plurals are off" in player.sees
        await player.guess(next(answer.word for answer in deal.goal if answer.jokers))
        assert "joker as" in player.sees
        time.passes(seconds=165)
        await player.press("a")
        assert "0:15!" in player.sees

        time.passes(seconds=15)
        await player.press(*"late", "enter", "-", "escape", "ctrl+r")
        await player.click("Play again")
        for key in "backspace", "up", "-":
            time.passes(seconds=0.8)
            await player.press(key)
        assert player.on == "Results" and "TIME IS UP" in player.sees
        time.passes(seconds=2)
        await player.press(*"still typing", "enter")
        assert player.on == "Results" and not lobby.player_words(lobby.source).blocked
        await player.press("escape")
        assert player.on == "Home" and "a joker" in player.sees
        assert player.app.focused.name == "tiles"


async def test_a_word_in_the_field_when_time_runs_out_counts(playing, lobby, time):
    seat = tiles(lobby, "rcea*")
    async with playing(lobby, seat) as player:
        await player.press(*"care")
        time.passes(minutes=3)
        await player.press("s")
        assert player.on == "Results" and list(seat.round.found) == ["care"]


async def test_a_stopped_clock_hides_its_letters_at_home(playing, lobby):
    tiles(lobby, "rcea*").resume()
    async with playing(lobby) as player:
        assert "Go on" in player.sees and "·····" in player.sees and "RCEA" not in player.sees


async def test_a_long_clue_can_be_read_in_a_small_window(playing, small):
    async with playing(small, wheel(small), (40, 14)) as player:
        await player.press("ctrl+t")
        assert meanings("knee", "en")[0].gloss.split()[-1] in player.sees


async def test_time_runs_out_with_no_key_pressed(playing, lobby, time):
    async with playing(lobby, tiles(lobby, "rcea*")) as player:
        time.passes(minutes=3)
        player.app.screen.tick()
        await player.settle()
        assert player.on == "Results" and "reacH" in player.sees


@pytest.fixture
def small(new_lobby, small_list):
    return new_lobby(small_list)


def row_of(player, text):
    return next(y for y, line in enumerate(player.sees.splitlines()) if text in line)


async def test_hints_stand_in_their_places_among_the_found_words(playing, small):
    async with playing(small, wheel(small)) as player:
        await player.guess("week")
        await player.wait_out_the_moments()
        assert "1/3" in player.sees and "9 letters ★" in player.sees
        for shown in "····  week  ····", "k···  week  w···", "kn··  week  wo··":
            await player.press("?")
            assert shown in player.sees
        await player.press("tab")
        assert "··" not in player.sees and "week" in player.sees
        await player.press("?")  # it shows them again, and costs nothing
        await player.press("?")
        await player.guess("woke")  # a letter cancels, and is typed
        assert "kn··  week  woke" in player.sees and "knowledge" not in player.sees
        await player.press("?", "enter")
        assert "knowledge" in player.sees
        await player.guess("knee")
        await player.press("ctrl+r", "enter")
        assert "Missed 3" in player.sees and "words revealed" in player.sees


async def test_many_words_get_a_grid_of_first_letters(playing, lobby):
    seat = tiles(lobby, "hrv*eca")
    async with playing(lobby, seat) as player:
        await player.press("?", "?")
        lines, top = player.sees.splitlines(), row_of(player, " A  B  C ")
        grid = dict(zip(lines[top].split(), lines[top + 2].split()[1:], strict=False))
        assert grid["C"] == str(
            sum(len(a.key) == 5 and a.key[0] == "c" for a in seat.round.deal.goal)
        )


async def test_a_nudge_goes_from_a_clue_to_the_whole_word_and_nothing_moves(playing, small):
    seat = wheel(small)
    async with playing(small, seat) as player:
        await player.press("?")
        before = [row_of(player, text) for text in ("4 letters", "9 letters", "Delete")]
        await player.press("ctrl+t")
        assert "4 letters: (noun)" in player.sees and seat.round.clued == ["knee"]
        assert [row_of(player, text) for text in ("0/3", "9 letters", "Delete")] == before
        await player.press("right", "ctrl+t", "ctrl+l", "ctrl+l")
        assert re.search(r"we·· \(noun\) .*seven", player.sees)
        await player.press("ctrl+l", "ctrl+l")
        assert "Spell it out?" in player.sees
        await player.press("enter")
        await player.guess("week")
        assert "so it is missed" in player.sees
        await player.click("·········")
        assert seat.round.clued == ["knee", "week", "knowledge"]


async def test_a_word_typed_before_confirming_its_last_letter_is_found(playing, small):
    seat = wheel(small)
    async with playing(small, seat) as player:
        await player.press(*["ctrl+l"] * 3, *"knee", "ctrl+l", "enter")
        assert list(seat.round.found) == ["knee"] and seat.round.uncovered == {"knee": 3}


async def test_confirming_a_reveal_with_the_last_goal_word_typed_is_perfect(playing, small):
    seat = wheel(small, min_length=9)
    async with playing(small, seat) as player:
        await player.press("?", "?", "?", *"knowledge", "?", "enter")
        await player.wait_out_the_moments()
        assert "Perfect!" in player.sees and "1/1" in player.sees and seat.round.hint == 3


async def test_tiles_light_up_shuffle_and_recall(playing, lobby, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    lobby.profile.remember(big_letters=False)
    seat = wheel(lobby)
    async with playing(lobby, seat) as player:
        await player.press(*"wek", "backspace", " ")
        assert seat.round.board.letters != "ndeokgelw"
        assert "[W]" in player.sees and player.sees.count("[E]") == 1 and "<K>" in player.sees
        await player.press("enter", "up", *"ek", "enter")
        assert list(seat.round.found) == ["week"]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize("size", [(40, 14), (80, 24), (160, 48)])
async def test_a_tile_in_use_changes_its_shape_and_not_only_its_colour(playing, lobby, mode, size):
    async with playing(lobby, lobby.deal(RuleOptions(mode).rules()), size) as player:
        at_rest = player.sees.splitlines()[2:-5]
        await player.click_tile(0)
        assert player.app.screen.view.in_use == ((0, player.app.screen.guess),)
        tile = player.app.screen.view._shown[0]
        await player.press("backspace")
        assert tile.layers[0][0] != player.app.screen.view._shown[0].layers[0][0]
        assert player.sees.splitlines()[2:-5] == at_rest


async def test_a_hive_by_mouse_uses_a_letter_again(playing, lobby):
    seat = lobby.given(RuleOptions(HIVE), "tacphin", None)
    async with playing(lobby, seat) as player:
        for place in 3, 1, 3, 1:
            await player.click_tile(place)
        await player.click(" Enter ")
        assert "✓ PAPA +1" in player.sees


async def test_longest_keeps_one_word_and_lists_the_rarer_ones(playing, lobby):
    async with playing(lobby, lobby.given(RuleOptions(LONGEST), "lcmaiteno", None)) as player:
        await player.guess("coat", "mental", "claim")
        await player.wait_out_the_moments()
        assert all(
            part in player.sees for part in ["MENTAL still stands", "Score 6", "6 of 7 letters"]
        )
        await player.press("ctrl+r", "enter")
        assert all(
            part in player.sees for part in ["climate", "Longer, and rare", "melanotic", "Others"]
        )


async def test_a_round_ended_in_another_window_goes_to_its_results(playing, lobby, new_lobby):
    async with playing(lobby, wheel(lobby)) as player:
        new_lobby().resume().end()
        await player.guess("knowledge")
        assert "ENDED IN ANOTHER WINDOW" in player.sees and "Score 0" in player.sees


@pytest.mark.parametrize("key", ["escape", "f2"])
async def test_pause_and_help_stop_the_clock_and_hide_the_letters(playing, lobby, time, key):
    async with playing(lobby, wheel(lobby, seconds=60)) as player:
        await player.press("w", key)
        assert "[K]" not in player.sees
        time.passes(hours=1)
        await player.press("escape", *"eek", "enter")
        assert "1:00" in player.sees and "✓ WEEK" in player.sees


async def test_the_last_goal_word_offers_the_results(playing, new_lobby, small_list):
    lobby = new_lobby(small_list)
    async with playing(lobby, wheel(lobby, min_length=5)) as player:
        await player.guess("kneel", "knowledge")
        assert player.on == "Round" and "Perfect!" in player.sees
        await player.press("enter")
        assert player.on == "Results" and "★  Every familiar word found!  ★" in player.sees


async def test_the_published_wheel_on_the_results_screen(playing, new_lobby, shared):
    lobby = new_lobby(shared / "data/unixdict.txt")
    async with playing(lobby, wheel(lobby, min_length=3)) as player:
        await player.press("ctrl+r", "enter")
        rows = [re.match(r" +\d? ([a-z ]{40})", line) for line in player.sees.splitlines()]
        assert (
            sorted(word for row in rows if row for word in row[1].split())
            == PUBLISHED_WHEEL.split()
        )


async def test_pasted_lines_are_guesses_and_odd_text_is_harmless(playing, lobby):
    seat = wheel(lobby)
    async with playing(lobby, seat) as player:
        await player.paste("week\r\n\r\n KNEE \n[/b]\n🙂\n")
        assert list(seat.round.found) == ["week", "knee"] and "4 lines: 2 accepted" in player.sees
        await player.paste("[/b]\x1b[2J")
        assert "[/B]\\x1b[2J" in player.sees
        await player.press("🙂", "[", "7", "語", *"w" * 200, "enter")
        assert "no 語 tile" in player.sees


async def test_a_round_by_mouse_alone(playing, lobby):
    seat = tiles(lobby, "rcea*")
    async with playing(lobby, seat) as player:
        for target in 0, 1, 1, 3, " Delete ", 2, 3, 1, 4, "G H I":
            await (player.click(target) if isinstance(target, str) else player.click_tile(target))
        await player.click(" Enter ")
        assert list(seat.round.found) == ["reach"]
        for target in "Hint", "Pause", "Resume", "End", " Enter ", "carVe":
            await player.click(target)
        assert "carve " in player.sees and "verb" in player.sees
        for target in "? more", "never ask", "Others", "Found", "Home", "30 seconds":
            await player.click(target)
        assert "LONGEST" in player.sees and lobby.player_words(lobby.source).blocked == {"carve"}


async def test_resizing_loses_nothing(playing, lobby, time):
    async with playing(lobby, wheel(lobby, seconds=60)) as player:
        await player.guess("week")
        await player.press(*"kne")
        await player.resize(39, 14)
        assert "More room" in player.sees and "K N E" not in player.sees
        time.passes(hours=1)
        for size in (40, 14), (160, 48), (50, 40), (80, 24):
            await player.resize(*size)
            assert all(part in player.sees for part in ["week", "K N E █", "1:00"])


async def test_two_hundred_words_stay_readable(playing, lobby):
    seat = tiles(lobby, "aeinrstlo*", seconds=0)
    words = [answer.word for answer in seat.round.deal.goal][:200]
    async with playing(lobby, seat) as player:
        await player.paste("\n".join(words[:-1]))
        await player.guess(words[-1])
        await player.wait_out_the_moments()
        assert (
            len(seat.round.found) == 200
            and "points" in player.sees
            and f" {words[-1]} " in player.sees.lower()
        )
        await player.press("ctrl+r", "enter", "shift+tab", "end")
        assert len(seat.round.deal.answers) > 2000
        undefined = [
            a.word for a in seat.round.deal.bonus if len(a.key) == 4 and not meanings(a.word, "en")
        ]
        assert player.sees.lower().count(max(undefined)) == 2  # in the list, and beside it


async def test_a_game_that_cannot_save_says_so_on_screen(playing, new_lobby, home):
    home.write_text("a file where the folder should be")
    lobby = new_lobby()
    async with playing(lobby, wheel(lobby)) as player:
        await player.guess("week", "knee")
        assert player.sees.count("Cannot save") == 1 and "Score 19" in player.sees
        await player.press("escape", "down", "down", "enter", "down", "enter")
        assert "Score 19" in player.sees  # home still offered it


async def test_ending_the_round_keeps_a_good_word_that_is_in_the_field(playing, lobby):
    async with playing(lobby, wheel(lobby)) as player:
        await player.press("w", "e")
        await player.paste("ek")
        await player.press("ctrl+r", "enter")
        assert "Score 11" in player.sees and player.on == "Results"


async def test_a_fault_is_kept_for_the_command_to_report(lobby, capsys):
    """It relies on a private method of Textual's, so this fails if that changes."""
    app = WordgameApp(lobby)
    async with app.run_test():
        app.call_next(lambda: 1 / 0)
        await asyncio.wait_for(app._task, 30)
    assert isinstance(app.failure, ZeroDivisionError) and "Traceback" not in "".join(
        capsys.readouterr()
    )
