"""Telling stored data that is damaged from a store that is only full, locked or absent."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

T = TypeVar("T")

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A sound file gives these too, as on an SQLite that is older or is locked down.
_PERHAPS_DAMAGE = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_READONLY,
)


class DamageError(Exception):
    """Stored data makes no sense. It has no message, which might give a round's answers away."""


@contextmanager
def decoding() -> Iterator[None]:
    """Within it, a value that cannot be turned into what it should be counts as damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, OSError) as error:
        raise DamageError from error


def typed(value: object, kind: type[T]) -> T:
    """SQLite and JSON hand back whatever they hold."""
    if not isinstance(value, kind):
        raise DamageError
    return value


def decodes(read: Callable[..., object], *stored: object) -> bool:
    with suppress(DamageError), decoding():
        read(*stored)
        return True
    return False


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception, is_sound: Callable[[], bool]) -> bool:
    """`is_sound` examines the whole file, and is asked only if the error leaves room for doubt."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, DamageError | UnicodeDecodeError)
    if not error_code(error):  # Python's own complaint, of text that is not UTF-8
        return isinstance(error, sqlite3.OperationalError)
    return error_code(error) in _DAMAGE or (error_code(error) in _PERHAPS_DAMAGE and not is_sound())


def texts_of(stored: str) -> dict[str, str]:
    """A JSON object whose every value must be text."""
    return {name: typed(text, str) for name, text in typed(json.loads(stored), dict).items()}
