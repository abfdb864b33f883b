import gzip
import json
from pathlib import Path
from random import Random

import pytest

from tests.helpers import FIXTURES
from wordgame.errors import WordgameError
from wordgame.words import bundled
from wordgame.words.indexing import loading
from wordgame.words.indexing.loading import load_index
from wordgame.words.reading import entries
from wordgame.words.reading.decoding import decode
from wordgame.words.solving.solver import Query, Solver
from wordgame.words.sources import Source

WORDS = ["acre", "cab", "café", "care", "kneel", "naïve", "race", "week"]
LINES = "\n".join(WORDS) + "\n"


def each(form, head=""):
    return head + "".join(form.format(w=w, W=w.upper(), n=n) + "\n" for n, w in enumerate(WORDS, 1))


FORMS = {
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "no last line end": LINES.strip(),
    "blank lines": LINES.replace("\n", "\n \n\n"),
    "utf-16": LINES.encode("utf-16"),
    "bom": LINES.encode("utf-8-sig"),
    "windows-1252": LINES.encode("cp1252"),
    "invisible marks": each("\u200b{w}\u00a0"),
    "capitals": each("{W}"),
    "title case": LINES.title(),
    "comments": each("{w}  # seen in a paper", "# my words\n// more\n"),
    "a vast gap": LINES.replace("cab", "cab" + " " * 1_000_000 + "#") + "a" + " " * 1_000_000 + "b",
    "numbered": each("{n}. {w}"),
    "numbered with brackets": each("{n}) {w}", "Week 12 spellings\n"),
    "counted first": each("   {n} {w}"),
    "numbered with tabs": each("{n}\t{w}"),
    "numbered with counts": each("{n}. {w} 90{n}"),
    "bullets": each("- {w}"),
    "heading": each("{w}", "word\n"),
    "capital heading": each("{W}", "Words\n"),
    "counts under a heading": each("{w} {n}00", "word count\n"),
    "glosses": each("{W} a thing, noun"),
    "glosses after a colon": each("{w}: a thing; or, another"),
    "glosses after a dash": each("{w} - a thing"),
    "csv": each("{w},{n}"),
    "csv with a title": each("{w},{n}", "My list,\n\nword,count\n"),
    "csv with an id": each("{n},{w},0.{n}", "id,Word,share\n"),
    "csv with an unnamed id": each("{n},{w}", ",word\n"),
    "csv with labels first": each("noun,{w}"),
    "csv with the word last": each('"a thing, or so",x{n},{w}', "meaning,id,word\n"),
    "csv with foreign headings": each("{w};{n},5", "Begriff;Anzahl\n"),
    "trailing commas": each("'{w}',"),
    "markdown table": each("| {w} | a thing |", "| Word | Meaning |\n| --- | --- |\n"),
    "indented lines": "\tacre\n\tcab\n" + "\n".join(WORDS[2:]),
    "full stops": each("{w}."),
    "headings in the words' case": "nouns:\n" + each("  - {w}"),
    "brackets with commas": each("{w} ({w}s, {w}ed),un{w}"),
    "backslashes that escape nothing": each("{w}\t\\{w}\\"),
    "json table with a header": json.dumps([["word", "meaning", "id"], *([w] * 3 for w in WORDS)]),
    "one row": ", ".join(WORDS),
    "one row of spaces": " ".join(WORDS),
    "one row under a title": "Week 12\n" + "; ".join(WORDS) + "\n",
    "wrapped rows": ", ".join(WORDS[:4]) + ",\n" + ", ".join(WORDS[4:]),
    "ragged rows": "week,cab,acre\nrace,naïve,care,café\nkneel",
    "a row and a word": ", ".join(WORDS[1:]) + "\nacre",
    "decimal counts first": each("{n}9.7{n} {W}"),
    "counts among phrases": each("{w} 9{n}") + "ice cream 900\n",
    "a tagged frequency list": each("{n} {w} noun 90{n}"),
    "glosses in order": each("{w} a thing of some kind"),
    "capital glosses": each("{W} A thing, or so"),
    "two-line cells": each('{w},"a thing\nround, red"', "word,meaning\n"),
    "two header rows": each("{w},{n},a thing", "Details,Values,\nword,count,meaning\n"),
    "two header rows of text": each("{w},{w}o", "Details,Values\nword,meaning\n"),
    "joined tables": 2 * each("{w},{n}", "word,count\n"),
    "stray quotes": '"\t9\n' + each("{w}\t{n}") + '"\t1\n',
    "a gloss that opens a quote": each('{w}\t"a thing of a kind'),
    "json ragged groups": json.dumps([WORDS[:1], WORDS[1:3], WORDS[3:]]),
    "json even groups": json.dumps([WORDS[::2], WORDS[1::2]]),
    "json groups of groups": json.dumps({"easy": {"3": WORDS[:3]}, "hard": {"4": WORDS[3:]}}),
    "json by id": json.dumps(dict(enumerate(WORDS))),
    "json records by id": json.dumps({n: {"word": word} for n, word in enumerate(WORDS)}),
    "lettered": each("a) {w}."),
    "tick boxes": each("- [ ] {w}"),
    "rank and count first": each("{n} 90{n} {w}"),
    "colons": each("{w}:noun"),
    "json groups": json.dumps({"name": "mine", "easy": WORDS[:3], "hard": WORDS[3:]}),
    "json by length": json.dumps({"4": WORDS[:3], "5": WORDS[3:]}),
    "json nested keys": json.dumps({"words": dict.fromkeys(WORDS, 1)}),
    "json glosses": json.dumps({word: ["a thing", "or so"] for word in WORDS}),
    "json records by word": json.dumps({word: {"kind": "noun"} for word in WORDS}),
    "json pairs": json.dumps([[word, 1] for word in WORDS]),
    "json unnamed field": json.dumps([{"kind": "noun", "text": word} for word in WORDS]),
    "json lines": each('{{"id": {n}, "word": "{w}"}}'),
    "python list": repr(WORDS),
    "json": json.dumps(WORDS),
    "json with a trailing comma": json.dumps(WORDS, indent=1).replace('"\n]', '",\n]'),
    "json in a code fence": f"```json\n{json.dumps(WORDS)}\n```\n",
    "a tab in a two-line cell": each('{w},"a\tthing\nround, red"', "word,meaning\n"),
    "a number first and a stray slash": "06\n" + 2 * LINES + "kbit/s\n",
    "translations": each("{w},un{w}", "english,french\n"),
    "clues before answers": each("a thing of no {n},{w}", "clue,answer\n"),
    "labelled records": each("Word: {w}\nMeaning: thing\n"),
    "bullets under headings": "Fruit\n" + each("- {w}") + "\nAnimals\n",
    "markdown glossary": each("- **{w}**: a thing"),
    "mixed dashes": "".join(
        f"{w}{d}a thing\n" for w, d in zip(WORDS, [" - ", " -- ", "—", "– "] * 2, strict=True)
    ),
    "properties": each("{w}={n}0"),
    "json groups of keys": json.dumps(
        {"a": dict.fromkeys(WORDS[:4], "a b"), "b": dict.fromkeys(WORDS[4:], 1)}
    ),
    "json records of groups": json.dumps(
        [{"kind": "x", "words": WORDS[:3]}, {"kind": "y", "words": WORDS[3:]}]
    ),
    "json thesaurus": json.dumps({word: ["a thing"] for word in WORDS}),
    "json strings of words": json.dumps(
        {"easy": ", ".join(WORDS[:4]), "hard": ", ".join(WORDS[4:])}
    ),
    "json objects of one key": json.dumps([{word: "a thing"} for word in WORDS]),
    "json split table": json.dumps({"columns": ["word", "count"], "data": [[w, 9] for w in WORDS]}),
    "a language in every row": each("English,French,{w},un{w}"),
    "a keyboard's dictionary": each(" word={w},f={n}", "dictionary=main:en,locale=en\n"),
    "glosses after a no-break space": each("{W}\u00a0a thing"),
    "glosses in quotes": each('"{W} a thing, or so"'),
    "json glosses, one with commas": json.dumps(
        dict.fromkeys(WORDS, "it") | {"cab": "car, taxi, hack"}
    ),
    "json keys": json.dumps(dict.fromkeys(WORDS, 1)),
    "json wrapped": json.dumps({"name": "mine", "words": WORDS}),
    "json objects": json.dumps([{"kind": "noun", "word": word} for word in WORDS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_as_people_save_it_gives_the_same_words(read, form):
    assert read(FORMS[form]) == WORDS


@pytest.mark.parametrize("line_end", [b"", b"\r\n"])
def test_the_sample_lists(read, shared, line_end):
    expected = (shared / "wordlists/expected.txt").read_text("utf-8").split()
    samples = [
        *(shared / "wordlists/same").iterdir(),
        shared / "wordlists/explained/mixed-case.txt",
    ]
    for path in samples:
        ending = line_end.decode().encode("utf-16-le" if "unicode" in path.name else "ascii")
        assert read(path.read_bytes() + ending) == expected, path.name


@pytest.mark.parametrize("separator", [",", ", ", " "])
def test_unsorted_words_wrapped_across_the_page(read, separator):
    words = Random(0).sample(bundled.words("easy.txt"), 300)
    rows = [separator.join(words[start : start + 10]) for start in range(0, 300, 10)]
    assert read("\n".join(rows)) == sorted(words)


@pytest.mark.parametrize(
    "content",
    [
        "word, world, work",
        "word\nwork\nworld",
        "word\ncat",
        "word, form, storm, warm",
        "the, of, and, it, he, was, for\nwe, back, had, by, word, but, not\nall, can, said",
        "word,90\nthe,80\nof,70",
        "word: a unit\ncat: a pet\nox: a beast",
    ],
)
def test_the_word_word_is_not_always_a_heading(read, content):
    assert "word" in read(content)


def test_a_mixed_list_leaves_out_names_and_says_so_once(read):
    content = LINES + "Paris\nNASA\nice cream\n10th\n[/b]\n\x1b]0;red\n"
    assert read(content) == read(content) == WORDS
    (note,) = read.notes
    assert "took 8 words and left out 6" in note
    assert all(part in note for part in ["2 names", "--keep-names", "1 phrase", "3 with other"])
    assert {"paris", "nasa"} < set(read(content, keep_names=True))


def test_one_lower_case_stray_does_not_turn_a_list_into_names(read):
    assert len(read(LINES.upper() + "DOG\nCAT\nEEL\nзима\n")) == 12


def test_hunspell_gives_its_stems_and_a_note(read):
    assert read("3\ncare/SDG\nrace/SDGM\nweek\n") == ["care", "race", "week"]
    assert "affixes are not expanded" in read.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no words"),
        ("# nothing\n\n", "holds no words"),
        ("to run\nto walk\nto sit", "3 phrases"),
        ("Word,Count\n", "holds no words"),
        ("[" * 100_000, "malformed JSON"),
        (json.dumps(WORDS)[:-3], r"malformed JSON .*line 1 column"),
        ('{"word": "cab"}\n{"word": "acre\n', r"malformed JSON .*line 2"),
        (each("{w},un{w},{w}o"), r"column 1 \('acre'\) or 2 \('unacre'\).*--column"),
        (each("a round {w},{w}"), "may be in column 1"),
        ("pear,fig,lime\ndate,plum,apple\nkiwi,grape,melon", "--column all"),
        ("new york 50\nof the 40\nhot dog 30", "may be phrases"),
        ("ice cream\nhot dog\napple pie", "may be phrases.*--column 1"),
        ("किताब\nपानी\nकमल\nकाम\nनाम\nघर", "vowel signs"),
        ("กิน\nน้ำ\nคน\nนก", "vowel signs"),
        ("a" * 1000, "over 128 letters"),
        (gzip.compress(LINES.encode(), mtime=0), "not a text file"),
        ("\n".join(chr(0x4E00 + n) * 2 for n in range(200)), "200 different letters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_used_says_why(read, content, cause):
    with pytest.raises(WordgameError, match=cause):
        read(content)


def test_limits(read, monkeypatch):
    assert entries.MAX_ENTRIES >= 5_000_000 and loading.MAX_MEGABYTES >= 100
    monkeypatch.setattr(entries, "MAX_ENTRIES", 7)
    for content in LINES, ", ".join(WORDS), json.dumps(WORDS):
        with pytest.raises(WordgameError, match="limit of 7 entries"):
            read(content)
    monkeypatch.setattr(loading, "_MAX_BYTES", 10)
    with pytest.raises(WordgameError, match="larger than the limit"):
        read(LINES)


def test_a_stray_entry_with_too_many_letters_does_not_sink_the_list(read):
    assert read(LINES + "".join(chr(0x4E00 + n) for n in range(70))) == WORDS
    assert "1 in another alphabet" in read.notes[0]


def test_spellings_that_fold_alike_are_one_answer(read):
    assert read("côté\ncote\ncôte\nstraße\ncœur\nélan") == ["cœur", "cote", "élan", "straße"]
    solver = Solver(read.index, Query())
    assert solver.words(solver.rack("STRASSE")) == ["straße"]


def test_kept_letters_are_tiles_of_their_own(read):
    assert read("año\nano\nanzo\naño\ncafé", keep_letters="ñ") == ["ano", "anzo", "año", "café"]
    solver = Solver(read.index, Query())
    assert solver.words(solver.rack("AÑO")) == ["año"]


def test_another_language_gets_its_own_tiles(read):
    assert read("мой\nмои\nоборот\nоколо\nболото") == ["болото", "мои", "мой", "оборот", "около"]
    language = read.index.language
    assert language.values["о"] < language.values["й"] and language.bag["о"] > language.bag["й"]
    assert language.code == ""


@pytest.mark.parametrize(
    ("name", "options", "rack", "word"),
    [
        ("french", {}, "eleve", "élève"),
        ("spanish", {"keep_letters": "ñ"}, "oñin", "niño"),
        ("ngerman", {"keep_letters": "äöü", "keep_names": True}, "grösse", "größe"),
        ("bulgarian", {}, "адов", "вода"),
    ],
)
def test_debians_lists(tmp_path, name, options, rack, word):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"needs Debian's w{name}")
    index = load_index(Source(str(path), **options), tmp_path)
    solver = Solver(index, Query(exact=True))
    assert index.fold(word) in map(index.fold, solver.words(solver.rack(rack)))
    assert index.language.code == ""


@pytest.mark.parametrize(
    ("content", "column", "expected"),
    [
        ("english,french\ncat,chat\ndog,chien", "French", "chat chien"),
        ("cat;chat\ndog;chien", "2", "chat chien"),
        ("cat,chat\ndog,chien", "all", "cat chat chien dog"),
        ("a pet - cat\nit barks - dog", "2", "cat dog"),
        ('{"cat": ["chat"], "dog": ["chien"], "ox": ["bœuf", "buffle"]}', "1", "cat dog ox"),
        ("ice cream\nhot dog", "1", "hot ice"),
        ('[{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}]', "fr", "chat chien"),
        ('[["cat", "chat"], ["dog", "chien"]]', "all", "cat chat chien dog"),
    ],
)
def test_a_column_settles_a_doubt(read, content, column, expected):
    try:
        assert read(content) == ["cat", "dog"] and "--column" in read.notes[0]
    except WordgameError as error:
        assert "--column" in str(error)
    assert read(content, column=column) == expected.split()
    with pytest.raises(WordgameError, match=r"no column '9': it has [12] column"):
        read(content, column="9")


@pytest.mark.parametrize(
    "content",
    [
        "nao 20\nnão 9000\ncasa 700",
        'id,word,count\n1,nao,20\n2,não,"9,000"\n3,casa,700',
        "1\tnão\n2\tcasa\n3\tnao",
        "nao;0,5\nnão;12,25\ncasa;3",
        '{"nao": 20, "não": 9000, "casa": 700}',
    ],
)
def test_the_most_frequent_spelling_is_shown(read, content):
    assert read(content) == ["casa", "não"]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("decimal-count.txt", {}, "house of overloaded planetoid qi re tuned zebras"),
        ("two-line-cells.csv", {}, "apple fig pear plum"),
        ("two-row-header.csv", {}, "apple banana cherry date elder fig"),
        ("groups.json", {}, "apple date fig lime pear plum"),
        ("phrases.txt", {}, "banana"),
        ("grid.csv", {"column": "all"}, "apple date fig grape kiwi lime melon pear plum"),
        ("spelling.txt", {}, "casa não você"),
        ("morph.dic", {}, "barn bil blev gik hund hus kat mand sol"),
        ("forbidden.dic", {}, "bord hund katt"),
        ("latin2.dic", {}, "čas hiša miza noč voda"),
        ("swedish.txt", {"language": "sv"}, "ål far får har här hår öl"),
        ("catalan.txt", {}, "casa col·legi novel·la taula"),
        ("persian.txt", {}, "خانه می\u200cروم کتاب"),
    ],
)
def test_faults_met_in_published_lists(tmp_path, name, options, expected):
    index = load_index(Source(str(FIXTURES / "lists" / name), **options), tmp_path)
    assert Solver(index, Query()).every_word() == expected.split()


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        (
            "FLAG long\nNEEDAFFIX ()\nSFX S. Y 1\nSFX S. 0 0 .",
            "chat/S.() po:n\nchie/()\nchien/(x",
        ),
        ("FLAG num\nFORBIDDENWORD 1", "chat/11,21\nchie/2,1\nchie/2\nchien"),
        ("AF 2\nAF AB\nAF BZ\nONLYINCOMPOUND Z", "\tnote\nchat/1\nchie/2\nchien\t7"),
        ("FLAG UTF-8\nNEEDAFFIX é", "chat/è\nchie/é\nchien/é\nchien"),
    ],
    ids=["long", "numeric", "aliases", "utf-8"],
)
def test_hunspell_flags(tmp_path, affixes, entries):
    def words(affixes):
        (tmp_path / "fr.aff").write_text(f"SET UTF-8\n{affixes}\n", "utf-8")
        index = load_index(Source(str(tmp_path / "fr.dic")), tmp_path)
        return Solver(index, Query()).every_word()

    (tmp_path / "fr.dic").write_text(f"3\n{entries}\n", "utf-8")
    assert words(affixes) == ["chat", "chien"]
    assert "chie" in words("")
    with pytest.raises(WordgameError, match=r"fr\.aff, beside it, is damaged"):
        words("SET no-such-encoding")


def test_running_out_of_memory_is_explained(read, monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr("wordgame.words.indexing.index_build.build_trie", exhausted)
    with pytest.raises(WordgameError, match="not enough memory to index it"):
        read(LINES)


def test_a_list_is_the_same_however_it_is_cut_into_batches(read, monkeypatch):
    words = Random(1).sample(bundled.words("easy.txt"), 500)
    monkeypatch.setattr("wordgame.text.line_batches.__defaults__", (50,))
    assert read("\n".join(words * 2)) == sorted(words)
    assert all(read.index.find(word) is not None for word in words)


def test_valid_utf_8_is_always_read_as_utf_8():
    rng = Random(0)
    words = [word for code in ("fr", "es", "nl") for word in bundled.words("easy.txt", code)]
    words = [word for word in words if not word.isascii()] + ["leichtfüßigkeit", "зима"] * 300
    for _ in range(300):
        text = "\n".join(rng.sample(words, rng.randint(1, 4)))
        assert decode(text.encode())[0] == text
