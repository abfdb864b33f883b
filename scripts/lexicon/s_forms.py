"""Find the plurals and verb forms in -s."""

from .corrections import Sections
from .inflections import Inflections
from .spelling import possible_spellings

# Endings of singular nouns and adjectives, where only a known inflection counts.
SINGULAR_ENDINGS = ("ss", "ous")


def s_forms(accepted: set[str], inflections: Inflections, corrections: Sections) -> set[str]:
    by_rule = {
        form
        for word in accepted
        if len(word) > 1
        for form in possible_spellings(word, "s")
        if not form.endswith(SINGULAR_ENDINGS)
    }
    known = {
        word
        for word in accepted
        if word.endswith("s")
        and any(item.slot == "s" and item.base in accepted for item in inflections.readings(word))
    }
    return ((by_rule | known) - corrections["not s-form"] | corrections["s-form"]) & accepted
