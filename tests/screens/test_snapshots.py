"""After a change of look: pytest tests/screens/test_snapshots.py --snapshot-update, and look."""

import pytest

from tests.helpers import tiles, wheel
from tests.screens.player import Player, app_at
from wordgame.game.modes import HIVE
from wordgame.game.rules import RuleOptions

SIZES = {"40x14": (40, 14), "80x24": (80, 24), "160x48": (160, 48)}


@pytest.fixture
def snapshot_of(snap_compare, lobby, monkeypatch, time):
    def snapshot_of(seat, keys=(), look="dark", size="80x24"):
        if look == "no-color":
            monkeypatch.setenv("NO_COLOR", "1")
        else:
            lobby.profile.remember(theme=look)

        async def play(pilot):
            player = Player(pilot)
            await player.settle()
            for key in keys:
                await player.press(key)

        return snap_compare(app_at(lobby, seat), terminal_size=SIZES[size], run_before=play)

    return snapshot_of


def under_way(seat, words):
    for word in words.split():
        seat.guess(word)
    return seat


@pytest.fixture
def a_wheel(lobby):
    return under_way(wheel(lobby), "week knee kneel woke keno knew kdwl")


@pytest.fixture
def a_rack(lobby):
    return under_way(tiles(lobby, "hrv*eca"), "reach carve crave cares chore heart archive")


@pytest.mark.parametrize(("look", "size"), [("dark", "80x24"), ("no-color", "40x14")])
def test_wheel(snapshot_of, a_wheel, look, size):
    assert snapshot_of(a_wheel, ["?", "?", "ctrl+t", *"led"], look, size)


def test_tiles(snapshot_of, a_rack):
    assert snapshot_of(a_rack, "??cab", "light")


def test_hive(snapshot_of, lobby):
    seat = lobby.given(RuleOptions(HIVE), "tacphin", None, "easy")
    assert snapshot_of(under_way(seat, "chip panic"), "pat", "high-contrast")


@pytest.mark.parametrize("size", ["80x24", "160x48"])
def test_results(snapshot_of, a_wheel, size):
    a_wheel.end()
    assert snapshot_of(a_wheel, ["down"], size=size)


@pytest.mark.parametrize("size", ["40x14", "80x24"])
def test_home(snapshot_of, a_wheel, size):
    assert snapshot_of(None, size=size)


def test_progress(snapshot_of, a_wheel):
    a_wheel.end()
    assert snapshot_of(None, [*["shift+tab"] * 3, "enter"])
