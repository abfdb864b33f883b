import re

import pytest

PARTS_OF_SPEECH = {
    *("noun", "verb", "adjective", "adverb"),
    *("preposition", "pronoun", "conjunction", "determiner", "interjection"),
}


def test_lines_are_grouped_by_word_in_bytewise_order(data_folder):
    content = (data_folder / "definitions.tsv").read_bytes()
    heads = [line.partition(b"\t")[0] for line in content.splitlines()]
    assert heads == sorted(heads)
    assert content.endswith(b"\n")
    assert b"\r" not in content
    assert len(content) < 10_000_000


def test_a_word_has_at_most_three_well_formed_lines(definitions):
    for word, lines in definitions.items():
        assert len(set(lines)) == len(lines) <= 3, word
        assert all(pos.removeprefix("=") in PARTS_OF_SPEECH and text for pos, text in lines), word


def test_a_pointer_leads_straight_to_a_gloss(definitions):
    dangling = [
        word
        for word, lines in definitions.items()
        for pos, base in lines
        if pos.startswith("=") and pos[1:] not in dict(definitions.get(base, []))
    ]
    assert dangling == []


def test_only_accepted_inoffensive_words_are_defined(definitions, accepted, offensive):
    assert definitions.keys() <= accepted - offensive


def test_no_gloss_holds_an_offensive_word(definitions, offensive):
    text = " ".join(text for lines in definitions.values() for _, text in lines)
    assert set(re.findall("[a-z]+", text.lower())) & offensive == set()


def test_every_standard_word_is_defined(definitions, standard):
    assert standard - definitions.keys() == set()


@pytest.mark.parametrize(
    ("word", "pos", "expected"),
    [
        ("are", "=verb", "be"),
        ("was", "=verb", "be"),
        ("has", "=verb", "have"),
        ("knives", "=noun", "knife"),
        ("selfies", "=noun", "selfie"),
        ("taco", "noun", "tortilla"),
        ("tiger", "noun", "cat"),
        ("shrimp", "noun", "shellfish"),
        ("the", "determiner", "particular"),
        ("he", "pronoun", "man"),
        ("at", "preposition", "place"),
        ("qi", "noun", "energy"),
        ("minuscule", "adjective", "tiny"),
        ("solution", "noun", "answer"),
        ("penning", "=verb", "pen"),
        ("relapsing", "=verb", "relapse"),
        ("bragging", "=verb", "brag"),
        ("railing", "noun", "fence"),
        ("shilling", "noun", "coin"),
        ("telescopes", "=noun", "telescope"),
        ("grey", "adjective", "black and white"),
        ("satyr", "noun", "goat"),
        ("loco", "adjective", "crazy"),
        ("lea", "noun", "meadow"),
        ("manta", "noun", "ray"),
        ("defence", "noun", "protection"),
        ("hm", "interjection", "thinking"),
    ],
)
def test_the_expected_sense_comes_first(definitions, word, pos, expected):
    first_pos, first_text = definitions[word][0]
    assert first_pos == pos
    assert expected in first_text


@pytest.mark.parametrize(("word", "base"), [("saw", "see"), ("left", "leave"), ("rose", "rise")])
def test_an_ambiguous_word_has_its_own_gloss_and_its_base(definitions, word, base):
    assert ("=verb", base) in definitions[word]
    assert any(pos in PARTS_OF_SPEECH for pos, _ in definitions[word])


@pytest.mark.parametrize(
    ("word", "rare"), [("tries", "trie"), ("lassies", "lassi"), ("older", "olde")]
)
def test_a_familiar_word_is_not_given_as_a_form_of_a_rare_one(definitions, word, rare):
    assert rare not in [text for _, text in definitions[word]]


def test_no_gloss_speaks_of_several_terms_as_wordnet_does(definitions):
    glosses = [text for lines in definitions.values() for _, text in lines]
    assert [text for text in glosses if re.match(r"(informal|colloquial).* terms for", text)] == []
