"""German joins words freely, so no list has every compound of a slur or an obscenity."""

import re
from collections.abc import Iterable

# Some roots are fenced off from innocent words: Marsch, Sandwichs, Honigglas, Tapisserie, Nutella.
UNMISTAKABLE_ROOT = re.compile(
    "^(ver)?arsch|arschl[oö]ch|(?<![bhm])[aä]rsche?$|fick|(?<!hinter)fotz|scheiss|kack"
    "|(?<!^a)(?<!^ta)(?<!reze)piss(?!oir)|(?<!sand)(?<!schuh)wichs|(?<!mucke)fuck(?!e?l)"
    "|neger(?!ei|in|ä)|nigger|zigeun|kanac?ke|schwucht|judensau|^(neo)?nazi"
    "|^hure|(?<!c)huren?$|nutte|porno|titte(?!l)|^penis|vagin|klitor|^hoden|^genital"
    "|^sperma|orgasm|^onani|masturb|ejakul|kopulier|^eroti|vergewaltig|^inzest|pädophil|päderast"
)


def offensive_compounds(spellings: Iterable[str]) -> set[str]:
    return {word for word in spellings if UNMISTAKABLE_ROOT.search(word.casefold())}
