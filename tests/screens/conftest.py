from contextlib import asynccontextmanager

import pytest

from tests.screens.player import Player, app_at


@pytest.fixture
def playing():
    @asynccontextmanager
    async def playing(lobby, seat=None, size=(80, 24), waits_for_the_beat=False):
        async with app_at(lobby, seat).run_test(size=size, notifications=True) as pilot:
            player = Player(pilot, waits_for_the_beat)
            await player.settle()
            yield player

    return playing
