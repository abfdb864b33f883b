from random import Random

import pytest

from tests.helpers import tiles, wheel
from wordgame.game.modes import CONUNDRUM, GRID, HIVE, LONGEST
from wordgame.game.rules import RuleOptions
from wordgame.play.match import new_match
from wordgame.screens.match.declaring import DeclaringScreen
from wordgame.screens.match.ladder import LadderScreen

KEYS = [
    *"aekenrwovcyfuÉß語🙂?* -+[7",
    *["enter"] * 5,
    *["escape"] * 2,
    *["up", "down", "left", "right", "tab", "shift+tab", "home", "end", "pageup", "pagedown"],
    *["backspace", "f2", "ctrl+r", "ctrl+t", "ctrl+n", "ctrl+s", "ctrl+u", "ctrl+l", "delete"],
]
SAMS = "WG1q00wxQRM4Q6fFfkxhHPvrMF7NhVPjT5d7qlSWxpQPtPFDr1VKW"
PASTES = [SAMS, "week\nknee", "[/b]", "\x1b[2J", "", "x" * 50_000, "\u0301", "\ud800"]
SIZES = [(1, 1), (20, 6), (40, 14), (41, 33), (71, 21), (80, 24), (130, 15), (160, 48)]


@pytest.mark.parametrize("seed", range(3))
async def test_random_keys_clicks_and_resizes_raise_nothing(playing, lobby, time, seed):
    rng, seen = Random(seed), set()
    wheel(lobby).end()
    lobby.profile.set_name("Me")
    lobby.friends.take(SAMS)
    async with playing(lobby) as player:
        app = player.app
        app.exit = lambda *_, **__: None  # the Quit button would cut the test short
        for visit in (
            app.action_home,
            lambda: app.open_round(wheel(lobby)),
            lambda: app.open_round(tiles(lobby, "rcea*", seconds=20)),
            lambda: (app.open_round(wheel(lobby)), app.call_later(app.simulate_key, "escape")),
            lambda: app.open_round(finished(wheel(lobby))),
            app.action_progress,
            app.action_practice,
            lambda: (app.action_practice(), app.call_later(app.simulate_key, "f2")),
            lambda: app.open_round(lobby.deal(RuleOptions(HIVE).rules(), "easy")),
            lambda: app.open_round(finished(lobby.deal(RuleOptions(LONGEST).rules(), "easy"))),
            lambda: app.open_round(lobby.deal(RuleOptions(GRID).rules())),
            lambda: app.open_round(lobby.deal(RuleOptions(CONUNDRUM, seconds=0).rules(), "owl")),
            lambda: app.share("Here", lambda: "text"),
            app.action_friends,
            lambda: app.rename_friend("Sam"),
            lambda: app.show(LadderScreen(lobby)),
            lambda: app.show_match(new_match(lobby, "snail", lobby.source, "standard")),
            lambda: app.show(declaring(lobby)),
            app.action_options,
            app.action_calendar,
            app.action_challenge,
            app.action_letters,
            app.action_name,
            app.action_help,
        ):
            app.call_next(visit)
            await player.settle()
            for _ in range(14):
                seen.add(player.on)
                await act(player, rng)
                time.passes(seconds=rng.choice([0, 0.1, 3]))
        del app.exit
    screens = "Home Round Pause Results Progress Practice PracticeHelp Help Share Options Calendar"
    assert seen == {
        *screens.split(),
        *["Challenge", "Letters", "Name", "Friends", "Rename", "Ladder", "Match", "Declaring"],
    }
    assert app.failure is None


def declaring(lobby):
    match = new_match(lobby, "snail", lobby.source, "standard")
    match.pick_the_rest()
    return DeclaringScreen(lobby, match, match.seat())


def finished(seat):
    seat.end()
    return seat


async def act(player, rng):
    roll = rng.random()
    if roll < 0.55:
        await player.press(*rng.choices(KEYS, k=rng.choice([1, 1, 8])))
    elif roll < 0.85:
        x, y = rng.randrange(player.app.size.width), rng.randrange(player.app.size.height)
        await player.click_at(x, y, times=rng.choice([1, 2]))
    elif roll < 0.92:
        await player.paste(rng.choice(PASTES))
    else:
        await player.resize(*rng.choice(SIZES))
