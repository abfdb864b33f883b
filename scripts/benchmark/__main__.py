"""Runs wordgame and its peers side by side, checks that they agree, and prints the ratios.

    python -m scripts.benchmark [solver] [anagrams] [growth] [large] [game] [rivals] [ladder]

It needs Linux, a C compiler, and Debian's packages an, time, wamerican, wamerican-huge and
wpolish.
"""

import compileall
import os
import sys
import tempfile
from pathlib import Path

from scripts.benchmark import anagrams, game, growth, ladder, large_list, rivals, solver

PARTS = {
    "solver": solver.run,
    "anagrams": anagrams.run,
    "growth": growth.run,
    "large": large_list.run,
    "game": game.run,
    "rivals": rivals.run,
    "ladder": ladder.run,
}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(__doc__)
# As an installed copy is, even where Python is told to write no bytecode.
compileall.compile_dir(Path(__file__).parents[2] / "wordgame", quiet=1)
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        # Not WORDGAME_HOME, which would spare each run the import of platformdirs.
        os.environ.pop("WORDGAME_HOME", None)
        os.environ["XDG_CACHE_HOME"] = os.environ["XDG_DATA_HOME"] = str(Path(folder, "home"))
        PARTS[name](Path(folder))
