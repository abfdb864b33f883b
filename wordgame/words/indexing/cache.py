"""Indexes on disk: one checksummed, memory-mapped file for each word list."""

import json
import mmap
import os
import struct
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

from wordgame.files import write_file
from wordgame.words.index import WordIndex
from wordgame.words.languages import Language
from wordgame.words.trie.search import Trie

MOST_FILES = 8
MOST_BYTES = 1 << 30

_FORMAT = f"4-{sys.byteorder}"
"""Raise the number whenever the same word list would give a different index."""
_PREFIX = struct.Struct("<II")  # the checksum of all that follows it; the header's size
_CHECKSUM_SIZE = 4
_ALIGNMENT = 8
_TYPE_BY_SIZE: dict[int, Literal["B", "I", "Q"]] = {1: "B", 4: "I", 8: "Q"}


def load(folder: Path, digest: str) -> WordIndex | None:
    """The cached index, or None if it is absent or damaged."""
    path = _path(folder, digest)
    try:
        with path.open("rb") as file:
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        checksum, header_size = _PREFIX.unpack_from(content)
    except (OSError, ValueError, struct.error):
        return None
    if not header_size or checksum != zlib.crc32(content[_CHECKSUM_SIZE:]):
        return None
    with suppress(OSError):
        os.utime(path)  # marks it as lately used
    return unpacked(content)


def unpacked(packed_index: bytes | memoryview) -> WordIndex:
    content = memoryview(packed_index)
    _, header_size = _PREFIX.unpack_from(content)
    start = _PREFIX.size + header_size
    header = json.loads(bytes(content[_PREFIX.size : start]))
    arrays = {}
    for name, item_size, size in header["arrays"]:
        arrays[name] = content[start : start + size].cast(_TYPE_BY_SIZE[item_size])
        start += size + -size % _ALIGNMENT
    trie_arrays = {name: arrays.pop(name) for name in Trie._fields if name in arrays}
    trie = Trie(header["alphabet"], **trie_arrays)
    return WordIndex(Language(**header["language"]), trie, **arrays)


def is_empty(folder: Path) -> bool:
    return not any(folder.glob(_path(folder, "*").name))


def save(folder: Path, digest: str, index: WordIndex) -> None:
    """Keep the index if that is possible: the caller has it in memory either way."""
    # Besides a full or read-only disk: Windows cannot replace a file that another game has mapped.
    with suppress(OSError):
        write_file(_path(folder, digest), *_parts(index))
        _prune(folder)


def packed(index: WordIndex) -> bytes:
    return b"".join(_parts(index))


def _parts(index: WordIndex) -> list[bytes | memoryview]:
    """The file in pieces, so that a large index is saved without being copied."""
    arrays = {
        name: value
        for name, value in (vars(index) | index.trie._asdict()).items()
        if isinstance(value, memoryview)
    }
    header = json.dumps(
        {
            "alphabet": index.trie.alphabet,
            "language": index.language._asdict(),
            "arrays": [(name, array.itemsize, array.nbytes) for name, array in arrays.items()],
        }
    ).encode()
    header += b" " * (-len(header) % _ALIGNMENT)
    parts: list[bytes | memoryview] = [_PREFIX.pack(0, len(header))[_CHECKSUM_SIZE:], header]
    for array in arrays.values():
        parts += [array, bytes(-array.nbytes % _ALIGNMENT)]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return [_PREFIX.pack(checksum, len(header)), *parts[1:]]


def _path(folder: Path, digest: str) -> Path:
    return folder / f"index-{_FORMAT}-{digest}.trie"


def _prune(folder: Path) -> None:
    """Drop the least lately used files, and with them any that a crash left half written."""
    files = [(path.stat(), path) for path in folder.glob("index-*.trie*")]
    files.sort(key=lambda file: file[0].st_mtime_ns, reverse=True)
    total = 0
    for place, (status, path) in enumerate(files):
        total += status.st_size
        if place and (place >= MOST_FILES or total > MOST_BYTES):
            with suppress(OSError):
                path.unlink()
