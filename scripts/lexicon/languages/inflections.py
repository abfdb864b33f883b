"""Pack the inflected words into stems.tsv and endings.tsv.

A line for each of a verb's forty forms would outweigh the definitions. So a headword has one line,
with its stem and the number of a set of endings, which all the words that inflect alike share.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

from ..correction_files import Line


def inflection_tables(pointers: Mapping[str, Line]) -> dict[str, list[str]]:
    """`pointers` gives each inflected key its (=part of speech, base)."""
    families = defaultdict(list)
    for key, pointer in sorted(pointers.items()):
        families[pointer].append(key)
    entries = []
    for (pos, base), keys in families.items():
        stem = shared_start(keys)
        endings = " ".join(f"-{key.removeprefix(stem)}" for key in keys)
        entries.append((f"{stem}-", base, pos.removeprefix("="), endings))
    uses = Counter(endings for *_, endings in entries)
    numbers = {endings: str(number) for number, (endings, _) in enumerate(uses.most_common())}
    return {
        "stems.tsv": sorted("\t".join((*entry, numbers[endings])) for *entry, endings in entries),
        "endings.tsv": sorted(f"{number}\t{endings}" for endings, number in numbers.items()),
    }


def shared_start(keys: list[str]) -> str:
    start = keys[0]
    while not all(key.startswith(start) for key in keys):
        start = start[:-1]
    return start
