import pytest

from tests.helpers import tiles, wheel


@pytest.fixture
def two_cards(new_lobby, small_list):
    lobby = new_lobby(small_list)
    wheel(lobby, min_length=5).end()
    return lobby


async def test_a_sitting_from_home_to_home(playing, two_cards):
    async with playing(two_cards) as player:
        await player.click("2 cards due")
        await player.guess("knowledge")
        assert "KNOWLEDGE  (noun)" in player.sees and "comes back in 2 days" in player.sees
        await player.press("enter", "?")
        assert "K _ _ _ _" in player.sees and "Card 2 of 2" in player.sees
        await player.press("ctrl+r")
        assert "It was KNEEL" in player.sees
        await player.press("enter")
        assert "Once more" in player.sees and "KNEEL" not in player.sees
        await player.guess("kneel", "")
        assert "solved 1 of 2" in player.sees and "✗ KNEEL  (verb)" in player.sees
        await player.press("enter")
        assert "0 cards due" in player.sees


async def test_a_burst_runs_through_the_backs_of_the_cards(playing, two_cards):
    async with playing(two_cards) as player:
        await player.click("2 cards due")
        await player.guess("knowledge", "kneel")
    assert two_cards.profile.practice_totals() == (1, 2, 2)


async def test_help_stopping_and_undoing(playing, two_cards):
    async with playing(two_cards) as player:
        await player.click("2 cards due")
        await player.press("f2")
        assert "Ctrl+Z  undo" in player.sees and "end the round" not in player.sees
        await player.press("escape", "ctrl+r", "escape")
        assert "solved 0 of 1" in player.sees
        await player.click("^Z Undo")
        assert "Card 1 of 2" in player.sees and two_cards.profile.practice_totals() == (0, 0, 0)
        await player.press("escape")
        assert player.on == "Home"


async def test_a_long_card_scrolls_in_the_smallest_window(playing, lobby):
    tiles(lobby, "team", min_length=4).end()
    async with playing(lobby) as player:
        await player.click("1 card due")
        await player.resize(40, 14)
        await player.press("ctrl+r")
        assert "more lines" in player.sees and "· TAME" not in player.sees
        await player.press(*["pagedown"] * 4)
        assert "more lines" not in player.sees and "TAME" in player.sees


async def test_an_edited_list_is_indexed_and_its_gloss_stays_text(playing, new_lobby, tmp_path):
    (own := tmp_path / "own.txt").write_text("recieve - to get\n")
    tiles(new_lobby(own), "recieve").end()
    own.write_text("receive - to be [/b]given [red]something\n")
    async with playing(new_lobby()) as player:
        await player.click("1 card due")
        await player.app.workers.wait_for_complete()
        await player.press("ctrl+t")
        assert "to be [/b]given [red]something" in player.sees
        await player.guess("receive")
        assert "✓ RECEIVE  to be [/b]given [red]something" in player.sees
