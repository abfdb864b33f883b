"""The committed French files: the right value for each kind of fault that they have had."""

import pytest

from tests.data.test_languages import definitions, shared_spellings, words
from wordgame.words.definitions import meanings
from wordgame.words.folding import fold


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        pytest.param("accepted", "hertz mégahertz lux gauss watts", id="units"),
        pytest.param("accepted", "ramen tempura kimchi wrap covid papi dispo", id="new words"),
        pytest.param("easy", "amie épouse cousine voisine amies", id="everyday feminines"),
        pytest.param("standard", "lionne louve hirondelle portière berceuse", id="feminines"),
        pytest.param("standard", "smartphone selfie wifi panda brocoli", id="modern words"),
        pytest.param("standard", "ortie pétale têtard igloo marelle", id="words of childhood"),
        pytest.param("offensive", "pénis vagin anus testicules sperme", id="genitals"),
        pytest.param("offensive", "coït orgasme orgie viol inceste baisait", id="sexual acts"),
    ],
)
def test_a_list_holds(name, examples):
    assert set(examples.split()) - words("fr", name) == set()


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        pytest.param("standard", "opus édit sérail azimut", id="bookish"),
        pytest.param("standard", "dégueu meuf clodo crade pognon", id="slang"),
        pytest.param("standard", "ciao loser hello insu clin", id="foreign words and fragments"),
        pytest.param("standard", "vites saufs autours lires", id="false plurals"),
        pytest.param("standard", "petite grande heureuse", id="feminine adjectives"),
        pytest.param("easy", "sexe sexuel érotique avorter prostitution", id="sex"),
        pytest.param("easy", "cocaïne drogue opium ivre saoul", id="drugs and drink"),
        pytest.param("easy", "torture égorger décapiter suicide meurtre cadavre", id="killing"),
        pytest.param("easy", "crétin débile abruti gueule", id="insults"),
        pytest.param("offensive", "violent violon bande baisers sein utérus", id="look-alikes"),
    ],
)
def test_a_list_lacks(name, examples):
    assert set(examples.split()) <= words("fr", "accepted")
    assert set(examples.split()) & words("fr", name) == set()


def test_every_standard_word_is_defined():
    assert [word for word in words("fr", "standard") if not meanings(word, "fr")] == []


def test_a_long_gloss_is_cut_only_where_it_is_complete():
    pytest.importorskip("wordfreq")
    from scripts.lexicon.languages.wiktionnaire import whole_phrase

    rest = "des animaux et des plantes qui vivent dans les mers, les lacs et les rivières"
    assert whole_phrase(f"Changer de peau, en parlant {rest}.") == "Changer de peau"
    assert whole_phrase(f"Changer de peau ; se dit aussi {rest}.") == "Changer de peau"
    assert whole_phrase(f"Organe pair et symétrique qui, chez la plupart {rest}, filtre.") == ""


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("rein", "sang"),
        ("wagon", "train"),
        ("labrador", "chien"),
        ("limonade", "boisson"),
        ("interrupteur", "allume"),
        ("traduire", "langue"),
        ("ministre", "gouvernement"),
        ("canular", "rire"),
    ],
)
def test_the_everyday_sense_comes_first(word, part):
    assert part in definitions("fr")[fold(word)][0][1]


@pytest.mark.parametrize(
    ("spelling", "part"),
    [("côte", "mer"), ("marche", "pied"), ("maïs", "céréale"), ("sûr", "certain"), ("dé", "cube")],
)
def test_a_second_spelling_has_its_own_everyday_sense(spelling, part):
    assert part in shared_spellings("fr")[spelling][0][1]
