"""Step 2, for a Hunspell dictionary: the stems that are words by themselves. See hunspell(5)."""

import re
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.text import counted, printable, quoted
from wordgame.words.reading.entries import Entries

COUNT = re.compile(r"\ufeff?\s*\d+[ \t]*(?:#.*)?\r?\n")
_STEM_AND_FLAGS = re.compile(r"(?m)^(?![\t#])((?:(?! \w\w:)[^/\t\r\n])+)(?:/(\S*))?")
_ENCODING = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)")
# An affix that adds what it strips changes nothing. French stems are words by way of those.
_EMPTY_AFFIX = re.compile(r"(?m)^([SP])FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\3(?:/(\S*))?[ \t]+(\S+)")


def read_with_affixes(content: bytes, affix_file: Path, column: str) -> Entries:
    try:
        affixes = affix_file.read_bytes()
        encoding = [b"cp1252", *_ENCODING.findall(affixes)][-1].decode()
        return read(content.decode(encoding), affixes.decode(encoding, "replace"), column)
    except UnicodeDecodeError as error:
        raise WordgameError(f"it is not in {error.encoding}, as its .aff file says.") from error
    except (OSError, ValueError, LookupError, re.error) as error:
        raise WordgameError(f"{printable(affix_file.name)}, beside it, is damaged.") from error


def read(text: str, affixes: str, column: str) -> Entries:
    if column not in ("", "1", "all"):
        raise WordgameError(f"it has no column {quoted(column)}: it has only stems.")
    stems = _STEM_AND_FLAGS.findall(text, count.end() if (count := COUNT.match(text)) else 0)
    words = _words(stems, affixes.lstrip("\ufeff"))
    remarks = ["Hunspell affixes are not expanded: only stems are taken."]
    if not affixes:
        remarks.append("With no .aff file beside it, some stems may be no words.")
    elif marked := len(stems) - len(words):
        remarks.append(f"Its .aff file marks {counted(marked, 'stem')} as no word.")
    return Entries(words, remarks)


def _words(stems: list[tuple[str, str]], affixes: str) -> list[str]:
    def values(name: str) -> list[str]:
        return re.findall(rf"(?m)^{name}[ \t]+(\S+)", affixes)

    def flags(written: str) -> set[str]:
        return set(re.findall(one_flag, aliases.get(written, written)))

    def stands_alone(stem: str, own: set[str]) -> bool:
        fits = (pattern.search(stem) for flag in own for pattern in empty_affixes.get(flag, ()))
        return not own & bound or (not own & in_compounds and any(fits))

    one_flag = {"long": "..", "num": r"\d+"}.get("".join(values("FLAG")[:1]), ".")
    aliases = {str(n): written for n, written in enumerate(values("AF")) if n}
    barred, in_compounds = set(values("FORBIDDENWORD")), set(values("ONLYINCOMPOUND"))
    bound = in_compounds.union(values("(?:NEEDAFFIX|PSEUDOROOT)"))
    empty_affixes: dict[str, list[re.Pattern[str]]] = {}
    for kind, flag, _, further_flags, condition in _EMPTY_AFFIX.findall(affixes):
        if not flags(further_flags) & bound:
            pattern = re.sub(r"[^\w.\[\]^]", r"\\\g<0>", condition)
            anchored = f"{pattern}$" if kind == "S" else f"^{pattern}"
            empty_affixes.setdefault(flag, []).append(re.compile(anchored))
    forbidden = {stem for stem, written in stems if flags(written) & barred}
    return [s.strip() for s, own in stems if s not in forbidden and stands_alone(s, flags(own))]
