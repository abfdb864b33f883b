"""The commonest scripted `solve`, without click, whose import takes longer than the answer.

It only ever succeeds or steps aside: every other form, note and error is the full command's.
For the same reason, nothing that it imports uses dataclasses.
"""

import gc
import sys
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.paths import cache_folder, data_folder
from wordgame.store import choices
from wordgame.words.loading import Source, cached_index
from wordgame.words.solver import Query, Solver, listing

_OPTIONS = {"--dict", "--centre", "--min"}


def answered(arguments: list[str]) -> bool:
    """One rack, into a pipe, from a cached index."""
    options, letters = {}, []
    rest = iter(arguments)
    for argument in rest:
        if argument in _OPTIONS:
            options[argument] = next(rest, "")
        else:
            letters.append(argument)
    if len(letters) != 1 or not sys.stdout or sys.stdout.isatty():
        return False
    try:
        # A list that comes down a pipe can be read only once.
        if "--dict" in options and not Path(options["--dict"]).is_file():
            return False
        query = Query(options.get("--centre"), int(options.get("--min", 1)))
        index = cached_index(Source(options.get("--dict", "")), cache_folder())
        if index is None or query.min_length < 1:
            return False
        solver = Solver(index, query, choices.load(data_folder()))
        sys.stdout.buffer.write(listing(solver.words(solver.rack(letters[0]))))
        sys.stdout.buffer.flush()
    except (WordgameError, ValueError, OSError):
        return False
    gc.freeze()  # spares the collection at exit
    return True
