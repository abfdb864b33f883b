"""Draws the pictures in docs/ by playing the real game: python -m scripts.screenshots

It needs a POSIX terminal, and Debian's fonts-dejavu-core.
"""

import tempfile
import time
from copy import deepcopy
from pathlib import Path

from PIL import Image

from scripts.pictures import picture
from scripts.sample_player import fill
from tests.terminal import WORDGAME, Terminal

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
QUIET_SECONDS = 0.4
BETWEEN_FRAMES_SECONDS = 0.015
MOMENT_SECONDS = 2.5
KEY_MILLISECONDS = 130
DOWN, RIGHT = "\x1b[B", "\x1b[C"


class Camera(Terminal):
    def __init__(self, home: str, command: str) -> None:
        environment = {"WORDGAME_HOME": home, "COLORTERM": "truecolor"}
        super().__init__(WORDGAME, *command.split(), env=environment)
        self.frames: list[tuple[Image.Image, int]] = []
        self.wait_for("Help")

    def shoot(self, keys: str, milliseconds: int = 0) -> Image.Image:
        self.send(keys)
        self.read(1)
        while self.read(QUIET_SECONDS):
            pass
        self.frames.append((picture(self.screen), milliseconds))
        return self.frames[-1][0]

    def play(self, words: str) -> None:
        """Enter the words off camera, and let any celebration pass."""
        self.send("".join(f"{word}\r" for word in words.split()))
        until = time.monotonic() + MOMENT_SECONDS
        while time.monotonic() < until:
            self.read(QUIET_SECONDS)

    def film_word(self, word: str) -> None:
        for letter in word:
            self.shoot(letter, KEY_MILLISECONDS)
        self.send("\r")
        screens = []  # drawing them now would miss the frames of an animation
        while self.read(QUIET_SECONDS):
            while self.read(BETWEEN_FRAMES_SECONDS):
                pass
            screens.append(deepcopy(self.screen))
        self.frames += [(picture(screen), KEY_MILLISECONDS // 2) for screen in screens]
        self.frames.append((picture(self.screen), 1400))

    def save_film(self, path: Path) -> None:
        first, *rest = (frame.quantize(128, dither=Image.Dither.NONE) for frame, _ in self.frames)
        durations = [milliseconds for _, milliseconds in self.frames]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main(home: str) -> None:
    fill(Path(home))
    with Camera(home, "") as game:
        game.shoot("").save(PICTURES / "home.png")
        game.shoot(DOWN * 2 + RIGHT * 3 + "\r").save(PICTURES / "progress.png")
    with Camera(home, "wheel --letters egaidnarr") as game:
        game.play("aged dare dear drag idea read drain grade")
        game.shoot("", 900)
        game.film_word("garden")
        game.shoot("??", 1800)
        game.film_word("arraigned")
        game.send("\x12")
        game.shoot("\r", 3500)
        game.save_film(PICTURES / "play.gif")
        game.shoot(DOWN).save(PICTURES / "results.png")
    for command, words, keys in [
        ("tiles --letters hrv*eca --time 0", "reach carve crave heart chore", "archi"),
        ("hive --letters dfgohit --rival easy", "food tooth idiot hood", "??dog"),
        ("grid --letters windeglotarwsehp", "wind glow large grate", "harl"),
    ]:
        with Camera(home, command) as game:
            game.play(words)
            game.shoot(keys).save(PICTURES / f"{command.split()[0]}.png")
    with Camera(home, "match --seed 3") as game:
        game.send("cvcvccvcc\r")
        game.play("feud feuded")
        game.shoot("\x12").save(PICTURES / "match.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
