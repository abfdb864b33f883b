"""The player's allowed and blocked words: two text files, which may also be edited by hand."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from wordgame.errors import WordgameError
from wordgame.files import write_file
from wordgame.text import printable
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import is_playable, parse_word

Change = Literal["allow", "block", "forget"]
_FILES: dict[Change, str] = {"allow": "allowed.txt", "block": "blocked.txt"}
_LOCK_WAIT_SECONDS = 2


def load(folder: Path) -> PlayerWords:
    allowed, blocked = (_words(*_lines(folder / name)) for name in _FILES.values())
    return PlayerWords(frozenset(allowed), frozenset(blocked))


def change(folder: Path, wanted: Change, typed: Iterable[str]) -> list[str]:
    """Put the words in one file and take them out of the other. All else stays.

    Spellings must match: only a word list can say whether año and ano are one word.
    """
    from filelock import FileLock, Timeout  # slow to import, and reading needs no lock

    words = list(dict.fromkeys(map(parse_word, typed)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "words.lock", timeout=_LOCK_WAIT_SECONDS):
            for kind, name in _FILES.items():
                before = _lines(folder / name)
                after = _with(before, words) if kind == wanted else _without(before, set(words))
                if after != before:
                    content = "".join(f"{line}\n" for line in after).encode()
                    write_file(folder / name, content)
    except OSError as error:
        cause = "another game is changing them" if isinstance(error, Timeout) else error.strerror
        raise WordgameError(printable(f"Cannot save your words in {folder}: {cause}.")) from error
    return words


def _with(lines: list[str], words: list[str]) -> list[str]:
    present = set(_words(*lines))
    return lines + [word for word in words if word not in present]


def _without(lines: list[str], words: Collection[str]) -> list[str]:
    kept = []
    for line in lines:
        listed, mark, comment = line.partition("#")
        entries = listed.split(",")
        others = [entry for entry in entries if not any(w in words for w in _words(entry))]
        if others == entries:
            kept.append(line)
        elif rest := f"{','.join(others).strip()}  {mark}{comment}".strip():
            kept.append(rest)
    return kept


def _words(*lines: str) -> list[str]:
    entries = (entry.strip() for line in lines for entry in line.partition("#")[0].split(","))
    return [parse_word(entry) for entry in entries if is_playable(entry)]


def _lines(path: Path) -> list[str]:
    try:
        content = path.read_bytes()
        # It is slow to import, and most players have no such file.
        from wordgame.words.reading.decoding import decode

        return decode(content)[0].splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise WordgameError(printable(f"Cannot read {path}: {error.strerror}.")) from error
    except WordgameError as error:
        raise WordgameError(printable(f"Cannot read {path}: {error}")) from error
