"""The player's allowed and blocked words: two text files a list, which may be edited by hand."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from wordgame.errors import WordgameError
from wordgame.files import write_file, writing
from wordgame.text import printable
from wordgame.words.languages import ENGLISH
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import is_playable, parse_word

Change = Literal["allow", "block", "forget"]
_FILES: dict[Change, str] = {"allow": "allowed.txt", "block": "blocked.txt"}
_PATH_FILE = "list.txt"
_LIST_ID = re.compile("[a-z]{2}|[0-9a-f]{6}")
_LOCK_WAIT_SECONDS = 2


class WordFiles:
    """English has its files in the data folder. Every other list has a folder under `lists/`.

    `played_lists` gives the path, by its id, of each list played while all shared English's files.
    """

    def __init__(self, folder: Path, played_lists: Callable[[], Mapping[str, str]]) -> None:
        self._folder, self._lists, self._played_lists = folder, folder / "lists", played_lists

    def load(self, list_id: str, path: str = "") -> PlayerWords:
        with suppress(WordgameError):  # a folder that cannot be written can still be read
            self.seed()
        is_shared = self._needs_seeding() and list_id in self._played_lists()
        folder = self._folder if is_shared else self._folder_of(list_id, path)
        allowed, blocked = (_words(*_lines(folder / name)) for name in _FILES.values())
        return PlayerWords(frozenset(allowed), frozenset(blocked))

    def change(self, list_id: str, path: str, wanted: Change, typed: Iterable[str]) -> list[str]:
        """Put the words in one file and take them out of the other. All else stays.

        Spellings must match: only a word list can say whether año and ano are one word.
        """
        words = list(dict.fromkeys(map(parse_word, typed)))
        with self._changing(list_id, path) as folder:
            for kind, name in _FILES.items():
                before = _lines(folder / name)
                after = _with(before, words) if kind == wanted else _without(before, set(words))
                if after != before:
                    _write(folder / name, after)
        return words

    def every_file(self) -> list[tuple[str, ...]]:
        """For each list: its id, its path, and the text of its two files."""
        with suppress(WordgameError):
            self.seed()
        folders = {ENGLISH.list_id: self._folder} | {f.name: f for f in self._lists.glob("*")}
        return [
            (list_id, _path_in(folder), *("\n".join(_lines(folder / n)) for n in _FILES.values()))
            for list_id, folder in folders.items()
            if _LIST_ID.fullmatch(list_id)
        ]

    def take_in(self, list_id: str, path: str, *texts: str) -> int:
        """Add another computer's lines, but for words that are ruled on here. How many were new."""
        if not (_LIST_ID.fullmatch(list_id) and any(texts)):
            return 0
        with self._changing(list_id, path) as folder:
            ours = {name: _lines(folder / name) for name in _FILES.values()}
            known = {word for lines in ours.values() for word in _words(*lines)}
            added = 0
            for (name, lines), text in zip(ours.items(), texts, strict=True):
                theirs = [line for line in text.splitlines() if line not in lines]
                if new := [line for line in _without(theirs, known) if line not in lines]:
                    _write(folder / name, lines + new)
                    added += len(_words(*new))
        return added

    def seed(self) -> None:
        """Give each list that shared English's files a copy of them, once."""
        if self._needs_seeding():
            with self._changing(ENGLISH.list_id, ""):
                pass

    def _needs_seeding(self) -> bool:
        with suppress(OSError):
            has_words = any((self._folder / name).exists() for name in _FILES.values())
            return has_words and not self._lists.exists()
        return False

    @contextmanager
    def _changing(self, list_id: str, path: str) -> Iterator[Path]:
        from filelock import FileLock, Timeout  # slow to import, and reading needs no lock

        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "words.lock", timeout=_LOCK_WAIT_SECONDS):
                if self._needs_seeding():
                    self._copy_to_played_lists()
                self._lists.mkdir(exist_ok=True)
                folder = self._folder_of(list_id, path)
                if path and not _path_in(folder):
                    _record_path(folder, path)
                yield folder
        except OSError as error:
            cause = (
                "another game is changing them" if isinstance(error, Timeout) else error.strerror
            )
            message = f"Cannot save your words in {self._folder}: {cause}."
            raise WordgameError(printable(message)) from error

    def _copy_to_played_lists(self) -> None:
        """The folder takes its name last, so that its being there means that this was done."""
        partial = self._lists.with_suffix(".partial")
        partial.mkdir(exist_ok=True)
        shared = [file for name in _FILES.values() if (file := self._folder / name).exists()]
        for list_id, path in self._played_lists().items():
            if list_id != ENGLISH.list_id and _LIST_ID.fullmatch(list_id):
                for file in shared:
                    with writing(partial / list_id / file.name, like=file) as copy:
                        copy.write_bytes(file.read_bytes())
                if path:
                    _record_path(partial / list_id, path)
        partial.rename(self._lists)

    def _folder_of(self, list_id: str, path: str) -> Path:
        """A list that has been edited has a new id, and is known by its path."""
        if list_id == ENGLISH.list_id:
            return self._folder
        own = self._lists / list_id
        folders = sorted(self._lists.glob("*")) if path and not own.exists() else []
        return next((folder for folder in folders if _path_in(folder) == path), own)


def _record_path(folder: Path, path: str) -> None:
    write_file(folder / _PATH_FILE, f"{path}\n".encode(errors="surrogateescape"))


def _path_in(folder: Path) -> str:
    with suppress(OSError):
        return (folder / _PATH_FILE).read_text("utf-8", "surrogateescape").removesuffix("\n")
    return ""


def _write(path: Path, lines: list[str]) -> None:
    write_file(path, "".join(f"{line}\n" for line in lines).encode())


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
