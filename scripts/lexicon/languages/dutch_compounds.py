"""Find the offensive words that Dutch compounds from a few unmistakable roots."""

import re
from collections.abc import Iterable

from .pipeline import LONGEST_WORD

# Each root rules out its look-alikes: kneukel, hoera, harpenist, strontium, negeren, pissebed.
OFFENSIVE_ROOT = re.compile(
    r"porno|pedofi|masturb|clitor|schijt|klootzak|klote(?!n?d)|(?<!chloo)orgasm"
    r"|(?<!k)(?<!^s)(?<!ges)neuk|vagin(?!g)|penis(?!t)|stront(?!ium|je)|sperma(?!cee?t)"
    r"|^(kut|geil|zeik|hoer(?![ai])|neger(?!e|d|ij)|pis(?=[bdglnpv]))|hoeren$|hoertjes?$"
    r"|^(seks|sex)(film|date|club|shop|speeltje|slaaf|slavin|chat|lijn|pop)"
)


def offensive_compounds(words: Iterable[str]) -> set[str]:
    return {word for word in words if len(word) <= LONGEST_WORD and OFFENSIVE_ROOT.search(word)}
