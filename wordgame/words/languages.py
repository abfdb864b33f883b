"""A language as a round needs it, and the languages that come with the game."""

from typing import NamedTuple

from wordgame.words.alphabets import ALPHABETS


class Language(NamedTuple):
    """A list's tiles. Each round stores them, so it can be played when the list is gone."""

    code: str
    """The language of the definitions. Empty for a player's own list in no known language."""
    list_id: str
    """A bundled list's language code, or the fingerprint of a player's own list."""
    keep: str
    """Accented letters that are tiles of their own."""
    values: dict[str, int]
    bag: dict[str, int]

    @property
    def is_bundled(self) -> bool:
        return self.list_id in BUNDLED_LANGUAGES

    @property
    def capitalises_nouns(self) -> bool:
        """A player's own list is always shown in lower case."""
        return self.is_bundled and ALPHABETS[self.list_id].capitalises_nouns


def _bundled(code: str, tiles_by_value: dict[int, str]) -> Language:
    """A tile is written as its letter and how many the bag holds."""
    tiles = sorted((tile, value) for value, row in tiles_by_value.items() for tile in row.split())
    values = {tile[0]: value for tile, value in tiles}
    bag = {tile[0]: int(tile[1:]) for tile, _ in tiles}
    return Language(code, code, ALPHABETS[code].keep, values, bag)


ENGLISH = _bundled(
    "en",
    {
        1: "a9 e12 i9 l4 n6 o8 r6 s4 t6 u4",
        2: "d4 g3",
        3: "b2 c2 m2 p2",
        4: "f2 h2 v2 w2 y2",
        5: "k1",
        8: "j1 x1",
        10: "q1 z1",
    },
)
_FRENCH = _bundled(
    "fr",
    {
        1: "a9 e15 i8 l5 n6 o6 r6 s6 t6 u6",
        2: "d3 g2 m3",
        3: "b2 c2 p2",
        4: "f2 h2 v2",
        8: "j1 q1",
        10: "k1 w1 x1 y1 z1",
    },
)
# CH, LL and RR are spelled with two tiles. K and W are only in borrowed words, and in no bag.
_SPANISH = _bundled(
    "es",
    {
        1: "a12 e12 i6 l4 n5 o9 r5 s6 t4 u5",
        2: "d5 g2",
        3: "b2 c4 m2 p2",
        4: "f1 h2 v1 y1",
        5: "q1",
        8: "j1 k0 ñ1 w0 x1",
        10: "z1",
    },
)
_DUTCH = _bundled(
    "nl",
    {
        1: "a6 e18 i4 n10 o6",
        2: "d5 r5 s5 t5",
        3: "b2 g3 k3 l3 m3 p2",
        4: "f2 h2 j2 u3 v2 z2",
        5: "c2 w2",
        8: "x1 y1",
        10: "q1",
    },
)
# ß is spelled with two S tiles.
_GERMAN = _bundled(
    "de",
    {
        1: "a5 d4 e15 i6 n9 r6 s7 t6 u6",
        2: "g3 h4 l3 o3",
        3: "b2 m4 w1 z1",
        4: "c2 f2 k2 p1",
        6: "j1 v1 ä1 ü1",
        8: "x1 ö1",
        10: "q1 y1",
    },
)
BUNDLED_LANGUAGES = {
    language.code: language for language in (ENGLISH, _FRENCH, _SPANISH, _DUTCH, _GERMAN)
}


def list_title(list_id: str) -> str:
    return ALPHABETS[list_id].name if list_id in BUNDLED_LANGUAGES else "own list"
