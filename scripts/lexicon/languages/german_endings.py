"""The forms that a German headword might have. The sources say which of them exist."""

import re
from collections.abc import Iterator

ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
_PARTICLES = (
    "ab an auf aus bei da dabei dar davon dazu durch ein entgegen fern fest fort frei heim her "
    "herab heran herauf heraus herbei herein herum herunter hervor hin hinauf hinaus hinein "
    "hinterher hinunter hinzu hoch los mit nach nieder ran raus rauf rein rüber rum runter statt "
    "teil über um unter vor voran voraus vorbei weg weiter wieder zu zurück zusammen"
)
PARTICLES = _PARTICLES.split()
INSEPARABLE = ("be", "emp", "ent", "er", "ge", "hinter", "miss", "ver", "wider", "zer")
# A strong verb, its changed stems, and its past participle without ge-.
_STRONG = """
backen bäck buk backen, befehlen befiehl befahl befohlen, beginnen begann begonnen,
beißen biss bissen, bergen birg barg borgen, biegen bog bogen, bieten bot boten,
binden band bunden, bitten bat beten, blasen bläs blies blasen, bleiben blieb blieben,
braten brät briet braten, brechen brich brach brochen, brennen brannte brannt,
bringen brachte brächte bracht, denken dachte dächte dacht, dringen drang drungen,
dürfen darf durfte dürfte durft, empfehlen empfiehl empfahl empfohlen, essen iss aß gessen,
fahren fähr fuhr fahren, fallen fäll fiel fallen, fangen fäng fing fangen, finden fand fänd funden,
fliegen flog flogen, fliehen floh flohen, fließen floss flossen, fressen friss fraß fressen,
frieren fror froren, geben gib gab gäb geben, gehen ging gangen, gelingen gelang gelungen,
gelten gilt galt golten, genießen genoss genossen, geschehen geschieh geschah geschehen,
gewinnen gewann gewonnen, gießen goss gossen, gleichen glich glichen, gleiten glitt glitten,
graben gräb grub graben, greifen griff griffen, haben has hat hatte hätte habt,
halten hält hielt halten, hängen hing hangen, heben hob hoben, heißen hieß heißen,
helfen hilf half holfen, kennen kannte kannt, klingen klang klungen, kommen kam käm kommen,
können kann konnte konnt, kriechen kroch krochen, laden läd lud laden, lassen läss ließ lassen,
laufen läuf lief laufen, leiden litt litten, leihen lieh liehen, lesen lies las lesen,
liegen lag läg legen, lügen log logen, meiden mied mieden, messen miss maß messen,
mögen mag mochte möchte mocht, müssen muss musste musst, nehmen nimm nahm nähm nommen,
nennen nannte nannt, pfeifen pfiff pfiffen, raten rät riet raten, reiben rieb rieben,
reißen riss rissen, reiten ritt ritten, rennen rannte rannt, riechen roch rochen,
ringen rang rungen, rinnen rann ronnen, rufen rief rufen, schaffen schuf schaffen,
scheiden schied schieden, scheinen schien schienen, schieben schob schoben,
schießen schoss schossen, schlafen schläf schlief schlafen, schlagen schläg schlug schlagen,
schleichen schlich schlichen, schließen schloss schlossen, schmelzen schmilz schmolz schmolzen,
schneiden schnitt schnitten, schreiben schrieb schrieben, schreien schrie schrien,
schweigen schwieg schwiegen, schwimmen schwamm schwommen, schwinden schwand schwunden,
sehen sieh sah säh sehen, senden sandte sandt, singen sang sungen, sinken sank sunken,
sinnen sann sonnen, sitzen saß säß sessen, sprechen sprich sprach sprochen,
springen sprang sprungen, stechen stich stach stochen, stehen stand stünd standen,
stehlen stiehl stahl stohlen, steigen stieg stiegen, sterben stirb starb storben,
stoßen stöß stieß stoßen, streichen strich strichen, streiten stritt stritten,
tragen träg trug tragen, treffen triff traf troffen, treiben trieb trieben,
treten tritt trat trät treten, trinken trank trunken, tun tat tät tan,
vergessen vergiss vergaß vergessen, verlieren verlor verloren, wachsen wächs wuchs wachsen,
waschen wäsch wusch waschen, weichen wich wichen, weisen wies wiesen, wenden wandte wandt,
werben wirb warb worben, werden wird wirs wurde würde worden, werfen wirf warf worfen,
wiegen wog wogen, wissen weiß wusste wüsste wusst, wollen will wollt, ziehen zog zög zogen,
zwingen zwang zwungen
"""
STRONG_VERBS = {verb: parts for verb, *parts in map(str.split, _STRONG.split(","))}
FORMS_OF_SEIN = "bin bist ist sind seid war warst waren wart sei seist seien wäre wären gewesen"
_LAST_VOWEL = re.compile("(au|aa|(?<!e)[aou])(?=[^aeiouäöü]*(e[lrn]?)?$)", re.IGNORECASE)
_UMLAUTS = str.maketrans("aouAOU", "äöüÄÖÜ")
_FOREIGN_PLURALS = {"um": "en a", "us": "en i", "a": "en", "o": "en i", "is": "en", "on": "en"}


def with_umlaut(word: str) -> str:
    def changed(vowel: re.Match[str]) -> str:
        return vowel[0][0].translate(_UMLAUTS) + vowel[0][1:].replace("a", "")

    return _LAST_VOWEL.sub(changed, word, count=1)


def noun_plurals(noun: str) -> Iterator[str]:
    if noun.endswith("in"):
        yield f"{noun}nen"
    if noun.endswith(("is", "us")):
        yield f"{noun}se"
    for ending, plurals in _FOREIGN_PLURALS.items():
        if noun.endswith(ending) and len(noun) > len(ending) + 2:
            yield from (noun.removesuffix(ending) + plural for plural in plurals.split())
    changed = with_umlaut(noun)
    if noun.endswith(("e", "el", "er", "en")):
        yield from (changed, f"{noun}n")
    else:
        yield from (f"{noun}e", f"{changed}e", f"{changed}er", f"{noun}en")


def adjective_forms(adjective: str) -> Iterator[str]:
    stem = adjective.removesuffix("e")
    for root in {stem, with_umlaut(stem), re.sub("e([lr])$", r"\1", stem)}:
        for degree in "", "er", "st", "est":
            yield from (root + degree + ending for ending in ADJECTIVE_ENDINGS)


def verb_stem(verb: str) -> str:
    return re.sub("e?n$", "", verb)


def verb_forms(verb: str) -> Iterator[str]:
    if verb == "sein":
        yield from FORMS_OF_SEIN.split()
        return
    stem = verb_stem(verb)
    yield from (stem + ending for ending in ("", "e", "st", "est", "t", "et"))
    yield re.sub("el$", "l", stem) + "e"
    for past in f"{stem}te", f"{stem}ete":
        yield from (past + ending for ending in ("", "st", "n", "t"))
    participles = [f"{verb}d", f"{stem}t", f"{stem}et"]
    for prefix in ("", *PARTICLES, *INSEPARABLE):
        if not verb.startswith(prefix):
            continue
        root = verb.removeprefix(prefix)
        yield f"{prefix}zu{root}"
        participles += [f"{prefix}ge{verb_stem(root)}{ending}" for ending in ("t", "et", "en")]
        if root in STRONG_VERBS:
            *stems, participle = STRONG_VERBS[root]
            participles += [prefix + participle, f"{prefix}ge{participle}"]
            endings = ("", "e", "n", "en", "st", "est", "t", "et")
            yield from (prefix + each + ending for each in stems for ending in endings)
    for participle in participles:
        yield from (participle + ending for ending in ("", *ADJECTIVE_ENDINGS))
