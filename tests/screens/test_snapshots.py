"""After a change of look: pytest tests/screens/test_snapshots.py --snapshot-update, and look."""

import pytest

from tests.helpers import tiles, wheel
from tests.screens.player import Player
from wordgame.app import WordgameApp

SIZES = {"40x14": (40, 14), "80x24": (80, 24), "160x48": (160, 48)}
LOOKS = ["dark", "light", "high-contrast", "no-color"]


@pytest.fixture
def snapshot_of(snap_compare, session, monkeypatch, time):
    def snapshot_of(live, keys=(), look="dark", size="80x24"):
        if look == "no-color":
            monkeypatch.setenv("NO_COLOR", "1")
        else:
            session.remember(theme=look)

        async def play(pilot):
            player = Player(pilot)
            await player.settle()
            for key in keys:
                await player.press(key)

        return snap_compare(WordgameApp(session, live), terminal_size=SIZES[size], run_before=play)

    return snapshot_of


def under_way(live, words):
    for word in words.split():
        live.guess(word)
    return live


@pytest.fixture
def a_wheel(session):
    return under_way(wheel(session), "week knee kneel woke keno knew kdwl")


@pytest.fixture
def a_rack(session):
    return under_way(tiles(session, "hrv*eca"), "reach carve crave cares chore heart archive")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
class TestEveryLook:
    def test_wheel(self, snapshot_of, a_wheel, look, size):
        assert snapshot_of(a_wheel, "led", look, size)

    def test_tiles(self, snapshot_of, a_rack, look, size):
        assert snapshot_of(a_rack, "?" + "cab", look, size)

    def test_results(self, snapshot_of, a_rack, look, size):
        a_rack.end()
        assert snapshot_of(a_rack, ["right"], look, size)


@pytest.mark.parametrize("size", ["40x14", "80x24"])
def test_home(snapshot_of, a_wheel, size):
    assert snapshot_of(None, size=size)


@pytest.mark.parametrize(
    "keys", [["escape"], ["f2"], ["?", "?", "ctrl+t"]], ids=["pause", "help", "hints"]
)
def test_in_a_round(snapshot_of, a_wheel, keys):
    assert snapshot_of(a_wheel, keys)


@pytest.mark.parametrize("ups", [3, 4], ids=["progress", "practice"])
def test_after_a_round(snapshot_of, a_wheel, ups):
    a_wheel.end()
    assert snapshot_of(None, ["up"] * ups + ["enter"])
