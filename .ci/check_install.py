"""Run by an installed copy's Python, outside the checkout: is everything there?"""

import asyncio
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

import wordgame
from wordgame.app import WordgameApp
from wordgame.paths import cache_folder, data_folder
from wordgame.play.lexicons import Lexicons
from wordgame.play.lobby import Lobby
from wordgame.play.profile import Profile


def output(*arguments: str) -> str:
    command = Path(sys.executable).with_name("wordgame")
    return subprocess.check_output([command, *arguments], input="week\n", text=True)


async def open_the_screens() -> None:
    async with WordgameApp(
        Lobby(Profile(data_folder()), Lexicons(cache_folder()))
    ).run_test() as pilot:
        for keys, screen in (["enter"], "RoundScreen"), (["f2"], "HelpScreen"):
            await pilot.press(*keys)
            assert type(pilot.app.screen).__name__ == screen


assert Path(wordgame.__file__).is_relative_to(sys.prefix)
assert {"LICENSE", "CREDITS.md", "scowl.txt", "6x10.txt", "py.typed"} <= {
    f.name for f in files("wordgame")
}
assert "Score 11." in output("wheel", "--letters", "ndeokgelw", "--plain")
assert "portfolio" in output("daily", "--date", "2026-12-01", "--plain")
assert "(noun)" in output("define", "wheel")
assert "élève" in output("solve", "eleve", "--language", "fr")
output("sheet", "hive", "--output", "hive.html")
assert "<svg" in Path("hive.html").read_text("utf-8")
asyncio.run(open_the_screens())
print("The installed wheel plays.")
