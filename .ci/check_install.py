"""Run by an installed copy's Python, outside the checkout: is everything there?"""

import asyncio
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import wordgame
from wordgame.app import WordgameApp
from wordgame.paths import cache_folder, data_folder
from wordgame.play.lexicons import Lexicons
from wordgame.play.lobby import Lobby
from wordgame.play.profile import Profile

COMMAND = Path(sys.executable).with_name("wordgame")


def output(*arguments: str) -> str:
    return subprocess.check_output([COMMAND, *arguments], input="week\n", text=True)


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
with subprocess.Popen(
    [COMMAND, "host", "--plain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
) as host:
    link, fetch = host.stdout.readline().strip(), build_opener(ProxyHandler({})).open
    assert b"page/main.js" in fetch(link).read()
    for name in "main.js", "strings.js", "page.css", "icon.svg":
        assert fetch(urljoin(link, f"page/{name}")).read()
    host.communicate("/quit\n")
asyncio.run(open_the_screens())
print("The installed wheel plays.")
