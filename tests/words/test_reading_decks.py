"""Learners', teachers' and club players' lists: their words, and their own glosses."""

import csv
import io
import json
from random import Random

import pytest

from tests.helpers import FIXTURES
from wordgame.errors import WordgameError
from wordgame.words import bundled
from wordgame.words.indexing import cache
from wordgame.words.reading.cells import read_cell
from wordgame.words.reading.decoding import decode
from wordgame.words.reading.entries import MAX_GLOSS

DECKS = {
    "semicolons-in-cells.csv": "harbour lantern meadow pebble",
    "semicolons-no-header.csv": "courir dormir manger rouge",
    "bars-in-cells.csv": "jump read sing swim walk",
    "sparse-column.csv": "badger harbour lantern meadow orchard pebble thistle willow",
    "club.txt": "blackbirds cormorants elm goldfinches herons kingfishers nightingale ox "
    "partridges woodpeckers wren",
    "anki.txt": "harbour lantern meadow pebble thistle willow",
    "articles.tsv fr": "arbre chien courir jardin maison manger pomme rouge",
    "titled-vocabulary.txt es": "casa libro perro queso silla",
    "slashes.csv": "color colour garden gray grey harbor harbour pencil window",
    "brackets.txt": "garden pencil river sing swim window",
    "two-separators.txt": "barn bird boat book cake coat cook farm feed girl goat harm hook lake "
    "light look main make moon need night noon pain rain seed sight soon stir",
    "utf-8.txt de": "invaliditätsversicherung leichtfüßigkeit zwanglosigkeit",
    "czech-windows.txt": "čaj člověk děti dům kůň město příroda řeka škola světlo večer žena",
}


@pytest.fixture
def read_deck(read):
    def read_deck(deck, **options):
        name, _, language = deck.partition(" ")
        return read((FIXTURES / "lists" / name).read_bytes(), name, language=language, **options)

    return read_deck


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_gives_its_words(read_deck, deck):
    assert read_deck(deck) == DECKS[deck].split()


@pytest.mark.parametrize(
    ("deck", "word", "gloss"),
    [
        ("semicolons-in-cells.csv", "meadow", "field; pasture; lea"),
        ("semicolons-no-header.csv", "rouge", "red;ruddy"),
        ("club.txt", "OX", "a horned farm animal [n OXEN]"),
        ("club.txt", "herons", "<heron=n> [n]"),
        ("club.txt", "partridges", ""),
        ("club.txt", "zebra", ""),
        ("anki.txt", "pebble", "a small stone"),
        ("articles.tsv fr", "arbre", "tree"),
        ("titled-vocabulary.txt es", "silla", "chair"),
        ("brackets.txt", "swim", "nager"),
        ("bars-in-cells.csv", "walk", ""),
        ("sparse-column.csv", "lantern", ""),
        ("slashes.csv", "color", ""),
    ],
)
def test_a_deck_keeps_its_glosses_in_the_cache(read, read_deck, deck, word, gloss):
    for _ in "built", "cached":
        read_deck(deck)
        assert read.index.gloss(word) == gloss
    assert len(read.notes) == 1


def test_articles_with_no_language_are_named(read, read_deck):
    with pytest.raises(WordgameError, match=r"'el perro'.*--language"):
        read_deck("titled-vocabulary.txt")
    assert read_deck("articles.tsv") == ["courir", "manger", "rouge"]
    assert "5" in read.notes[0] and "--language" in read.notes[0]


PETS = {"cat": "a pet, small", "dog": "it barks", "hen": "it lays eggs", "ox": "a beast"}


def pets(form, head=""):
    return head + "".join(form.format(w=w, W=w.upper(), g=g) + "\n" for w, g in PETS.items())


GLOSSARIES = {
    "dash": pets("{w} - {g}"),
    "dash under a header": pets("{w} – {g}", "Word – Meaning\n"),
    "dash under a title": pets("{w} - {g}", "Animals\n\n"),
    "colon": pets("{w}: {g}"),
    "equals": pets("{w} = {g}"),
    "bracket": pets("{w} ({g})"),
    "capitals": pets("{W} {g}"),
    "capitals, numbered": pets("1. {W} {g}"),
    "markdown": pets("- **{w}**: {g}"),
    "markdown table": pets("| {w} | {g} |", "| Word | Meaning |\n|:--|--|\n"),
    "tabs": pets("{w}\t{g}"),
    "semicolons": pets("{w};{g}"),
    "unquoted commas": pets("{w},{g}", "word,meaning\n"),
    "a label between": pets("{w}\tnoun\t{g}"),
    "gloss first": pets("{g};{w}", "definition;word\n"),
    "a numbered header": pets('1,{w},"{g}"', "#,word,meaning\n"),
    "excel's separator": pets("{w};{g}", "sep=;\n"),
    "records": pets("Word: {w}\nMeaning: {g}\n"),
    "anki with its own columns": pets(
        "g{W}=\tBasic\t<b>{w}</b>\t<div>{g}</div>\tpets",
        "#separator:tab\n#guid column:1\n#notetype column:2\n#tags column:5\n",
    ),
    "anki with a header": pets("{w};{g}", "#separator:Semicolon\n#columns:Front;Back\n"),
    "json object": json.dumps(PETS),
    "json pairs": json.dumps(list(PETS.items())),
    "json records": json.dumps([{"pos": "n", "meaning": g, "word": w} for w, g in PETS.items()]),
    "json by word": json.dumps({w: {"pos": "n", "definition": g} for w, g in PETS.items()}),
    "json strings": json.dumps([f"{w}: {g}" for w, g in PETS.items()]),
}


@pytest.mark.parametrize("form", GLOSSARIES)
def test_a_glossary_in_any_form(read, form):
    assert {word: read.index.gloss(word) for word in read(GLOSSARIES[form])} == PETS


@pytest.mark.parametrize(
    ("cell", "language", "entries", "gloss"),
    [
        ("L'arbre", "fr", "arbre", ""),
        ("se laver - to wash", "fr", "laver", "to wash"),
        ("to run", "en", "run", ""),
        ("(to) run", "", "run", ""),
        ("el/la estudiante", "es", "estudiante", ""),
        ("der Hund, -e", "de", "Hund", ""),
        ("Hund, der", "de", "Hund", ""),
        ("le chat / la chatte", "fr", "chat chatte", ""),
        ("amigo/a", "es", "amigo", ""),
        ("chanteur/euse", "fr", "chanteur", ""),
        ("ami(e)", "fr", "ami", ""),
        ("gaol/jail: a prison", "", "gaol jail", "a prison"),
        ("rain (n), pain (n)", "", "rain pain", ""),
        ("lantern, a lamp", "en", "lantern", "a lamp"),
        ("abandon v.", "", "abandon", ""),
        ("QI# a life force", "", "QI", "a life force"),
        ("AAHED AAH, to exclaim", "", "AAHED", "AAH, to exclaim"),
        ("caf&eacute;<br>\ta <i>small</i>\x07\nbar", "", "café", "a small bar"),
    ],
)
def test_a_cell(cell, language, entries, gloss):
    assert read_cell(cell, language) == (entries.split(), gloss)


@pytest.mark.parametrize("cell", ["ICE CREAM a dessert", "I am", "km/h", "tv:n", "la la land"])
def test_a_cell_that_holds_no_word(cell):
    assert not any(entry.isalpha() for entry in read_cell(cell, "es")[0])


def test_a_gloss_is_never_another_words(read):
    read("côte\tcoast\ncote\t\nPolish\tof Poland\npolish\tshine\nbank\tshore\nbank\tlender\n")
    assert list(map(read.index.gloss, ["cote", "polish", "bank"])) == ["", "shine", "shore; lender"]


def test_glosses_leave_a_lists_identity_alone_and_cost_nothing_if_absent(read):
    read("cat\ndog\nhen\nox\n")
    plain = read.index
    read(pets("{w} - {g}"))
    assert read.index.language.list_id == plain.language.list_id
    assert b"gloss" in cache.packed(read.index) and b"gloss" not in cache.packed(plain)


def test_a_vast_gloss_is_cut(read):
    read("cat\t" + "a pet " * 100_000 + "\ndog\tit barks")
    assert len(read.index.gloss("cat")) == MAX_GLOSS


def test_the_extension_is_part_of_what_is_cached(read):
    content = "harbour\nlantern,tricky\nmeadow\n"
    assert read(content, "a.CSV") == ["harbour", "lantern", "meadow"]
    assert "tricky" in read(content, "a.txt")


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("żółw łąka książka gęś źródło część świat dłoń mąż ręka", "cp1250", ""),
        ("żółw łąka książka gęś źródło część świat dłoń mąż ręka", "iso8859-2", ""),
        ("tűz erdő könyv szőlő gyűrű idő kenyér ház víz", "cp1250", ""),
        ("ağaç çocuk güneş öğretmen kapı köpek yağmur şehir balık kadın", "cp1254", ""),
        ("kır şık", "cp1254", "tr"),
        ("naïve crème", "cp1252", "en"),
        ("зима лето весна", "cp1251", ""),
    ],
)
def test_older_encodings(read, text, encoding, language):
    content = text.replace(" ", "\n").encode(encoding)
    assert set(read(content, language=language)) == set(text.split())
    assert "not UTF-8" in read.notes[0]


def test_an_english_list_with_one_loanword_is_western():
    rng, english = Random(1), bundled.words("standard.txt")
    for _ in range(100):
        text = "\r\n".join(rng.sample([*rng.sample(english, 11), "naïve"], 12))
        assert decode(text.encode("cp1252"))[0] == text


def test_turkish_and_icelandic_share_their_bytes_but_are_told_apart():
    turkish = "düzenlettirildiği ibriğin seğirtmiş kalem defter"
    for text, encoding in (turkish, "cp1254"), ("það orð veður þrír dagur", "cp1252"):
        assert decode(text.encode(encoding))[0] == text


def test_a_close_call_names_the_word_in_doubt(read):
    read("naïve\nlantern\nmeadow\nrecital\n".encode("cp1252"))
    assert "In Windows-1250, 'naïve' would be 'naďve'." in read.notes[0]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("English,Word\ndog,chien\ncat,chat\nhen,poule\n", {}),
        ("English,French\ndog,chien\ncat,chat\nhen,poule\n", {"language": "fr"}),
        ('{"dog": "chien", "cat": "chat", "hen": "poule"}', {"column": "2"}),
    ],
)
def test_a_heading_a_language_or_an_option_chooses_the_second_column(read, text, options):
    assert read(text, **options) == ["chat", "chien", "poule"]
    assert read.index.gloss("chien") == "dog"


QUOTINGS = [csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC, csv.QUOTE_NONE]


@pytest.mark.parametrize("quoting", QUOTINGS)
@pytest.mark.parametrize("delimiter", ",;\t|:")
def test_whatever_the_csv_module_writes_is_read_back(read, delimiter, quoting):
    rng, vocabulary = Random(f"{delimiter}{quoting}"), bundled.words("easy.txt")
    joints = [" ", " ", ", ", "; ", ",", ";", "|", ": ", "\t", "\n", ' "', " - ", "/"]

    def gloss():
        pieces = [rng.choice(joints) + rng.choice(vocabulary) for _ in range(rng.randint(1, 4))]
        return "" if rng.random() < 0.25 else rng.choice(vocabulary) + "".join(pieces)

    for _ in range(8):
        glosses = {word: gloss() for word in rng.sample(vocabulary, rng.choice([4, 8, 40]))}
        fields, has_header = ["word", "meaning", "count"][: rng.randint(2, 3)], rng.random() < 0.5
        if has_header:
            rng.shuffle(fields)
        file = io.StringIO()
        escape = "\\" if quoting == csv.QUOTE_NONE else None
        writer = csv.DictWriter(
            file, fields, "", "ignore", delimiter=delimiter, quoting=quoting, escapechar=escape
        )
        if has_header:
            writer.writeheader()
        for word, meaning in glosses.items():
            writer.writerow({"word": word, "meaning": meaning, "count": rng.choice(["", 7, 950])})
        found = read(file.getvalue(), rng.choice(["list.csv", "list.txt"]))
        expected = {word: " ".join(meaning.split()) for word, meaning in glosses.items()}
        assert {word: read.index.gloss(word) for word in found} == expected, file.getvalue()
