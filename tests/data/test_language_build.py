"""The shared build, on a language of a few words, and the game's reading of what it writes."""

import pytest

pytest.importorskip("wordfreq", reason="only the lexicon's build needs it")

from scripts.lexicon.languages.corrections import read_corrections
from scripts.lexicon.languages.pipeline import Language, build_files
from scripts.lexicon.languages.vocabulary import Form, Role
from scripts.lexicon.sources import BuildError
from wordgame.words import bundled, tables
from wordgame.words.definitions import Dictionary

WORDS = {
    ("papá", "noun"): "papás",
    ("papa", "noun"): "papas",
    ("año", "noun"): "años",
    ("ano", "noun"): "anos",
    ("ir", "verb"): "voy fuimos iremos",
    ("otorrinolaringe", "noun"): "",
}


@pytest.fixture
def build(tmp_path, monkeypatch):
    def build(**written):
        folder = tmp_path / "corrections"
        (folder / "definitions").mkdir(parents=True)
        for name in "add", "remove", "levels", "offensive":
            (folder / f"{name}.txt").touch()
        for name, lines in written.items():
            (folder / "definitions" / f"{name}.txt").write_text(lines, encoding="utf-8")
        forms = [Form(base, base, pos, Role.HEADWORD) for base, pos in WORDS] + [
            Form(word, base, pos, Role.PLURAL if pos == "noun" else Role.OTHER)
            for (base, pos), inflected in WORDS.items()
            for word in inflected.split()
        ]
        language = Language("es", forms, lambda word, _: 5 * (len(word) < 9), kept_letters="ñ")
        (tmp_path / "es").mkdir()
        for name, lines in build_files(language, read_corrections(folder)).items():
            content = "".join(f"{line}\n" for line in lines)
            (tmp_path / "es" / name).write_text(content, encoding="utf-8")
        monkeypatch.setattr(bundled, "find", tmp_path.joinpath)
        return Dictionary("es", tables.searched.__wrapped__)

    return build


def test_written_definitions_serve_alone_at_any_length_and_level(build):
    dictionary = build(a="ir verb moverse", b="otorrinolaringe noun una palabra larga")
    assert dictionary.meanings("otorrinolaringe")[0].gloss == "una palabra larga"
    for word in "voy", "fuimos", "iremos":
        assert dictionary.meanings(word) == [("ir", "verb", "moverse")]
    assert dictionary.meanings("papa") == dictionary.meanings("fui") == []


def test_spellings_of_one_key_and_their_plurals_keep_their_own_meanings(build):
    dictionary = build(a="papa noun patata\npapá noun padre\naño noun doce meses")
    assert sorted(dictionary.spellings("papa")) == ["papa", "papá"]
    assert dictionary.meanings("papas") == [("papa", "noun", "patata")]
    assert dictionary.meanings("papás") == [("papá", "noun", "padre")]
    assert dictionary.meanings("años") == [("año", "noun", "doce meses")]
    assert dictionary.meanings("ano") == dictionary.spellings("año") == []


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ({"a": "pápa noun patata"}, "the list lacks: pápa"),
        ({"a": "ir verb moverse", "b": "ir verb andar"}, "another file also defines ir"),
        ({"a": "voy =verb ir"}, "voy points to ir, which has no verb definition"),
    ],
)
def test_a_faulty_written_definition_stops_the_build(build, written, complaint):
    with pytest.raises(BuildError, match=complaint):
        build(**written)
