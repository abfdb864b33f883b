"""Step 2, for a Hunspell dictionary: the stems that are words by themselves. See hunspell(5)."""

import re
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.text import counted, printable
from wordgame.words.reading.entries import Entries

COUNT = re.compile(r"\ufeff?\s*\d+[ \t]*(?:#.*)?\r?\n")
_STEM_AND_FLAGS = re.compile(r"(?m)^(?![\t#])((?:(?! \w\w:)[^/\t\r\n])+)(?:/(\S*))?")
_ENCODING = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)")
# An affix that adds what it strips changes nothing. French stems are words by way of those.
_EMPTY_AFFIX = re.compile(r"(?m)^([SP])FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\3(?:/(\S*))?[ \t]+(\S+)")
_ONLY_STEMS = "Hunspell affixes are not expanded: only stems are taken."


def read_alone(text: str) -> Entries:
    unsure = "With no .aff file beside it, stems that are not words cannot be told apart."
    return Entries([stem.strip() for stem, _ in _stems(text)], [_ONLY_STEMS, unsure])


def read_with_affixes(content: bytes, affix_file: Path) -> Entries:
    try:
        affixes = affix_file.read_bytes()
        encoding = [b"cp1252", *_ENCODING.findall(affixes)][-1].decode()
        stems = _stems(content.decode(encoding))
        words = _words(stems, affixes.decode(encoding, "replace").lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        raise WordgameError(f"it is not in {error.encoding}, as its .aff file says.") from error
    except (OSError, ValueError, LookupError, re.error) as error:
        raise WordgameError(f"{printable(affix_file.name)}, beside it, is damaged.") from error
    marked = f"Its .aff file marks {counted(len(stems) - len(words), 'stem')} as no word."
    return Entries(words, [_ONLY_STEMS, marked] if len(stems) > len(words) else [_ONLY_STEMS])


def _stems(text: str) -> list[tuple[str, str]]:
    return _STEM_AND_FLAGS.findall(text, count.end() if (count := COUNT.match(text)) else 0)


def _words(stems: list[tuple[str, str]], affixes: str) -> list[str]:
    def values(name: str) -> list[str]:
        return re.findall(rf"(?m)^{name}[ \t]+(\S+)", affixes)

    def flags(written: str) -> set[str]:
        return set(re.findall(one_flag, aliases.get(written, written)))

    def stands_alone(stem: str, own: set[str]) -> bool:
        conditions = (pattern for flag in own for pattern in empty_affixes.get(flag, ()))
        return not own & bound or (
            not own & in_compounds and any(c.search(stem) for c in conditions)
        )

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
