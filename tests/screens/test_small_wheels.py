"""Wheels of five to eight letters."""

import pytest

from tests.helpers import json_lines, oracle, wheel


@pytest.mark.parametrize("size", range(5, 9))
def test_a_small_wheel_is_dealt_and_plays_by_its_code(run, size):
    (deal,) = json_lines(run("deal", "wheel", "--size", size, "--json"))
    assert len(deal["letters"]) == size == max(map(len, deal["goal"]))
    assert oracle(deal["goal"], deal["letters"], deal["centre"]) == deal["goal"]
    played = run("play", deal["code"], "--plain", stdin="\n".join(deal["goal"]))
    assert "Rank: Perfect" in played.stdout


@pytest.mark.parametrize(("word", "screen"), [("weird", (40, 14)), ("february", (80, 24))])
async def test_each_tile_of_a_small_wheel_can_be_clicked(playing, lobby, word, screen):
    async with playing(lobby, wheel(lobby, word), size=screen) as player:
        for cell in range(len(word)):
            await player.click_tile(cell)
        assert player.app.screen.guess == word
