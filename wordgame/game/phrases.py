"""Amounts and lists, in the language that is being spoken."""

from collections.abc import Sequence

from wordgame.text import listed
from wordgame.translation import gettext, ngettext


def words(count: int) -> str:
    return ngettext("{count} word", "{count} words", count)


def letters(count: int) -> str:
    return ngettext("{count} letter", "{count} letters", count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def all_of(names: Sequence[str]) -> str:
    # Translators: before the last of a list.
    return listed(names, gettext("and"))


def labelled(label: str, text: str) -> str:
    return gettext("{label}: {text}", label=label, text=text)
