"""Wording in the language that is being spoken: English, but inside `speaking`.

Placeholders are named, as in `str.format`. `make catalogues` gathers the messages.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import GNUTranslations

SOURCE_LANGUAGE = "en"
TRANSLATED = ("de", "es", "fr", "nl")

_spoken = ContextVar("spoken", default=SOURCE_LANGUAGE)


def spoken() -> str:
    return _spoken.get()


def spoken_for(code: str) -> str:
    """The language itself if it has a catalogue, and otherwise English."""
    return code if code in TRANSLATED else SOURCE_LANGUAGE


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _spoken.set(spoken_for(code))
    try:
        yield
    finally:
        _spoken.reset(before)


def gettext(message: str, /, **values: str | int) -> str:
    # To gettext, the empty message is the catalogue's header.
    if message and spoken() != SOURCE_LANGUAGE:
        message = _catalogue(spoken()).gettext(message)
    return _filled(message, values) if values else message


def ngettext(singular: str, plural: str, count: int, /, **values: str | int) -> str:
    """`count` chooses the form, and fills `{count}`."""
    if spoken() == SOURCE_LANGUAGE:
        message = singular if count == 1 else plural
    else:
        message = _catalogue(spoken()).ngettext(singular, plural, count)
    return _filled(message, {"count": count, **values})


def gettext_noop(message: str) -> str:
    """Marks a message that is kept in English, and goes through `gettext` where it is shown."""
    return message


def _filled(message: str, values: dict[str, str | int]) -> str:
    return message.format_map(
        {name: _number(each) if isinstance(each, int) else each for name, each in values.items()}
    )


def _number(number: int) -> str:
    if number < 1000:
        return str(number)
    # Translators: a thousand, to show how digits are grouped.
    thousand = gettext("1,000")
    return f"{number:,}".replace(",", thousand[1:-3])


@cache
def _catalogue(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations
    from importlib.resources import files

    with (files(__name__) / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
