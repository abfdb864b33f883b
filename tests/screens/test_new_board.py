"""A board and a mode on it are one file, and one line in the registry."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests import rim
from wordgame.cli.group import wordgame
from wordgame.game.modes import MODES, register


@pytest.fixture(autouse=True)
def orbit():
    yield register(rim.Orbit())
    del MODES["orbit"]


@pytest.fixture
def run(warm_home, monkeypatch):
    def run(*arguments, lines=""):
        done = CliRunner().invoke(wordgame, arguments, input=lines, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    monkeypatch.setattr("signal.signal", lambda *_: None)  # the handlers would outlive the test
    return run


def test_the_manual_shows_it():
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    assert Path(rim.__file__).read_text("utf-8") in manual


def test_it_is_played_in_plain_mode_and_by_challenge(run, monkeypatch, tmp_path):
    assert "Orbit: 8 letters" in run("--help")
    played = run("orbit", "--letters", "tersplan", "--plain", lines="plant\npart\nplanters\n")
    assert "PLANT +25" in played and "PART: it does not go clockwise" in played
    monkeypatch.setenv("WORDGAME_HOME", str(tmp_path / "friend"))
    reply = run("play", played.split()[-1], "--plain", lines="plan\n")
    assert "Your friend won, 2 words to 1" in reply


def test_it_is_dealt_and_printed(run, tmp_path):
    deal = json.loads(run("deal", "orbit", "--seed", "1", "--json"))
    assert deal["code"].startswith("O1-") and 10 <= len(deal["goal"]) <= 30
    played = run("play", deal["code"], "--plain", lines="\n".join(deal["goal"]))
    assert f"Score {sum(len(word) ** 2 for word in deal['goal'])}. Rank: Perfect" in played
    assert list(json.loads(run("stats", "--json"))["bests"]) == ["orbit"]
    run("sheet", "orbit", "--seed", "1", "--output", str(tmp_path / "orbit.html"))
    page = (tmp_path / "orbit.html").read_text("utf-8")
    assert page.count("<path") == 8 and "clockwise round the rim" in page and deal["code"] in page


@pytest.mark.parametrize("size", [(40, 14), (80, 24)])
async def test_it_is_played_in_the_full_screen_from_home(playing, lobby, size):
    async with playing(lobby, size=size) as player:
        await player.click("Orbit")
        round_ = player.app.screen.round
        await player.click_tile(3)
        assert player.app.screen.guess == round_.board.letters[3]
        await player.press("backspace", " ", "?", "ctrl+t")
        await player.guess(round_.deal.prize.word)
        await player.press("ctrl+r", "enter")
        assert player.on == "Results" and "Score 64" in player.sees
