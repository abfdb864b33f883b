"""The Spanish words that were once wrong, and others of their kinds."""

import pytest

from wordgame.words import bundled
from wordgame.words.clues import clue_from
from wordgame.words.definitions import meanings
from wordgame.words.glossary import Glossary


def words(name):
    return set(bundled.words(f"{name}.txt", "es"))


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        pytest.param("accepted", "yoga kayak tarot koala búnker emoji karate", id="loanwords"),
        pytest.param("accepted", "brócoli kiwi quinoa ceviche tiramisú ñoquis", id="food"),
        pytest.param("accepted", "butano sisal serotonina positrón glaucoma", id="science"),
        pytest.param("accepted", "frazada lapicera panqueque pibe checar", id="american"),
        pytest.param("accepted", "exnovia antirrobo partidazo fiscalmente", id="derivatives"),
        pytest.param("s-forms", "lustros desalojos riscos países órdenes", id="plurals"),
        pytest.param("standard", "tela estrés gafas sobrina computadora vacaciones", id="everyday"),
        pytest.param("standard", "yoga koala brócoli ostra sabueso", id="seldom printed"),
        pytest.param("offensive", "pene vagina orgasmo semen coito orgía ano", id="sexual"),
        pytest.param("offensive", "penes vaginales pendejas analmente", id="their forms"),
    ],
)
def test_a_list_holds(name, examples):
    assert set(examples.split()) - words(name) == set()


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        pytest.param("accepted", "telecinco transtorno madrid", id="names and misspellings"),
        pytest.param("headwords", "eta cea ceda ero goya", id="fragments and names"),
        pytest.param("standard", "erario edil dolo prelado", id="learned"),
        pytest.param("easy", "violar cocaína coger tortura borracho asesinar sexo", id="unfit"),
        pytest.param("offensive", "año años anales pena coger", id="innocent"),
    ],
)
def test_a_list_lacks(name, examples):
    assert set(examples.split()) & words(name) == set()


def test_every_standard_word_as_short_as_a_conundrum_has_a_clue():
    def has_clue(word):
        return any(clue_from(meaning, word, "es") for meaning in meanings(word, "es"))

    assert [word for word in words("standard") if len(word) <= 12 and not has_clue(word)] == []


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("papa", "patata"),
        ("papá", "padre"),
        ("sabana", "llanura"),
        ("sábana", "cama"),
        ("año", "doce meses"),
        ("tela", "ropa"),
    ],
)
def test_a_spelling_has_its_own_everyday_sense(word, part):
    assert part in meanings(word, "es")[0].gloss


def test_both_words_of_the_same_tiles_are_shown():
    shown = Glossary("es", {}).definition("papa")
    assert "patata" in shown and "Also papá: " in shown


@pytest.mark.parametrize(
    ("word", "base"), [("comieron", "comer"), ("rojas", "rojo"), ("dándole", "dar")]
)
def test_an_inflected_word_shows_its_headwords_meaning(word, base):
    assert meanings(word, "es")[0] in meanings(base, "es")
