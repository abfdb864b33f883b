"""The registry of modes. Commands, codes, the home screen and help are all made from it."""

from wordgame.game.modes.conundrum import Conundrum
from wordgame.game.modes.grid import GridMode
from wordgame.game.modes.hive import Hive
from wordgame.game.modes.longest import Longest
from wordgame.game.modes.mode import Mode
from wordgame.game.modes.tiles import Tiles
from wordgame.game.modes.wheel import Wheel

__all__ = ["CONUNDRUM", "GRID", "HIVE", "LONGEST", "MODES", "TILES", "WHEEL", "Mode", "register"]

MODES: dict[str, Mode] = {}


def register(mode: Mode) -> Mode:
    if any(mode.name == other.name or mode.code == other.code for other in MODES.values()):
        raise ValueError(f"The name or the code letter of {mode.name} is taken.")
    MODES[mode.name] = mode
    return mode


WHEEL = register(Wheel())
TILES = register(Tiles())
HIVE = register(Hive())
GRID = register(GridMode())
LONGEST = register(Longest())
CONUNDRUM = register(Conundrum())
