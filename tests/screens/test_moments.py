import re

import pytest

from tests.helpers import tiles, wheel
from wordgame.game.modes import HIVE
from wordgame.game.rules import RuleOptions
from wordgame.widgets.word_list import WordList


@pytest.fixture(autouse=True)
def beats_only_when_told(monkeypatch):
    monkeypatch.setattr("wordgame.screens.round.seated._SECONDS_A_BEAT", 9999)


async def test_the_tiles_spell_a_full_word_until_a_key_or_a_little_time(playing, lobby, time):
    async with playing(lobby, wheel(lobby)) as player:
        banner = player.app.screen.banner
        await player.guess("knowledge")
        assert banner.display and banner.tiles.board.letters == "knowledge"
        assert "Every letter! +56" in player.sees and len(banner.tiles.dimmed) == 8
        time.passes(seconds=1)
        banner.advance()
        assert banner.display and not banner.tiles.dimmed
        await player.press("w")
        assert not banner.display and player.app.screen.guess == "w"
        await player.guess("eek", "knee")
        badge = player.app.screen.badge
        assert badge.display and badge.tiles.board.letters == "steady"
        time.passes(seconds=2)
        badge.advance()
        assert not badge.display


async def test_with_motion_off_nothing_moves(playing, lobby):
    lobby.profile.remember(motion=False)
    async with playing(lobby, wheel(lobby)) as player:
        await player.guess("knowledge")
        tiles_shown = player.app.screen.banner.tiles
        assert not tiles_shown.dimmed and not tiles_shown.in_use


async def test_fifty_guesses_in_one_burst_arrive_whole_through_every_moment(playing, lobby):
    seat = wheel(lobby, "egaidnarr", seconds=600)
    words = [answer.word for answer in seat.round.deal.goal]
    async with playing(lobby, seat, waits_for_the_beat=True) as player:
        assert player.app.screen.is_getting_ready and len(words) >= 50
        await player.guess(*words)
        assert (
            list(seat.round.found) == words
            and player.app.screen.banner.tiles.board.letters == "perfect"
        )


@pytest.mark.parametrize("key", [[], [" "], ["enter"]])
async def test_a_beat_hides_the_letters_and_holds_the_clock(playing, lobby, time, key):
    lobby.profile.remember(big_letters=False)
    seat = tiles(lobby, "rcea*")
    async with playing(lobby, seat, waits_for_the_beat=True) as player:
        time.passes(seconds=5)
        assert "Get ready" in player.sees and not re.search(r"R +C +E +A", player.sees)
        for _ in range(0 if key else 3):
            player.app.screen.call_later(player.app.screen.count_down)
        await player.press(*key)
        assert re.search(r"R +C +E +A", player.sees) and not seat.round.moves
        assert (seat.room.time_left, seat.is_looking) == (180, True)


async def test_the_centre_keeps_its_gold_while_it_is_used(playing, lobby):
    async with playing(lobby, wheel(lobby)) as player:
        view = player.app.screen.view
        gold = view._shown[4].look.face
        await player.press(*"wek")
        assert view._shown[4].look.face == gold != view._shown[8].look.face and view._shown[4].halo


async def test_a_hives_full_words_have_their_own_count(playing, lobby):
    async with playing(lobby, lobby.given(RuleOptions(HIVE), "eapnvmt")) as player:
        assert re.search(r"★ Use every letter +0/1", player.sees) and "letters ★" not in player.sees


async def test_a_large_window_has_the_guess_in_big_letters_and_the_meanings(playing, lobby):
    async with playing(lobby, wheel(lobby), (160, 48)) as player:
        await player.guess("week", "knee")
        assert re.search("week +a period of seven", player.sees) and "████" not in player.sees
        await player.press(*"ke")
        assert "████" in player.sees


async def test_no_frame_of_the_results_has_lists_one_column_wide(playing, lobby, monkeypatch):
    widths, render_line = [], WordList.render_line

    def watched(words, y):
        line = render_line(words, y)
        widths.append(max(len(each.cells) for each in words._lines))
        return line

    monkeypatch.setattr(WordList, "render_line", watched)
    (seat := wheel(lobby, "egaidnarr")).end()
    async with playing(lobby, seat, (200, 55)):
        assert min(widths) > 2


async def test_the_words_worth_learning_come_before_the_rest(playing, lobby):
    (seat := wheel(lobby, "anctsyrua")).end()
    async with playing(lobby, seat) as player:
        await player.press("tab")
        assert "Words you know" in player.sees and "trays" in player.sees
        assert "cantars" not in player.sees
        await player.press("tab")
        assert "cantars" in player.sees


async def test_the_collection_is_searched_by_typing(playing, lobby):
    wheel(lobby).guess_all(["week", "knee", "kneel", "knowledge"])
    async with playing(lobby) as player:
        await player.click("Progress")
        await player.press("tab", *"nex", "backspace")
        assert {"kneel", "knee"} <= set(player.sees.split()) and "week" not in player.sees
        await player.press("backspace", "backspace", "right")
        assert "knowledge ★" in player.sees and "knee" not in player.sees
