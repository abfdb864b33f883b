"""A bundled file of tab-separated fields, sorted by the first, and searched where it lies."""

import mmap
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from wordgame.words import bundled

Rows = Sequence[Sequence[str]]
Table = Callable[[str], Rows]
"""Given a first field, the other fields of each line that has it. A missing file has no lines."""


@cache
def searched(name: str) -> Table:
    if (path := bundled.find(name)) is None or not path.stat().st_size:
        return lambda _: ()
    with path.open("rb") as file:
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def first_field(position: int) -> bytes:
        start = content.rfind(b"\n", 0, position) + 1
        return content[start : content.find(b"\t", start)]

    @lru_cache(maxsize=4096)
    def rows(key: str) -> Rows:
        wanted = key.encode(errors="replace")
        start, found = bisect_left(range(len(content)), wanted, key=first_field), []
        while content[start : start + len(wanted) + 1] == wanted + b"\t":
            end = content.find(b"\n", start) + 1 or len(content)
            found.append(content[start:end].decode().rstrip("\r\n").split("\t")[1:])
            start = end
        return found

    return rows


def loaded(name: str) -> Table:
    """For a whole word list, one reading of the file beats a search for each word."""
    rows: dict[str, list[list[str]]] = {}
    for line in path.read_text("utf-8").splitlines() if (path := bundled.find(name)) else ():
        key, *fields = line.split("\t")
        rows.setdefault(key, []).append(fields)
    return lambda key: rows.get(key, ())
