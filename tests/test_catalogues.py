"""The catalogues, against the source. `make catalogues` brings them up to date."""

import subprocess
import sys
from string import Formatter

import pytest

from scripts import catalogues
from tests.translated import forms
from wordgame.game import phrases
from wordgame.game.modes import MODES
from wordgame.translation import SOURCE_LANGUAGE, TRANSLATED, gettext, speaking
from wordgame.words import bundled
from wordgame.words.languages import BUNDLED_LANGUAGES, list_title

each_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(scope="module")
def in_source():
    return {message.id for message in catalogues.messages_in_source() if message.id}


def messages(code):
    return [message for message in catalogues.read(code) if message.id]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@each_language
def test_a_catalogue_translates_the_sources_messages_and_no_others(code, in_source):
    assert {message.id for message in messages(code)} == in_source
    assert not [m.id for m in messages(code) if m.fuzzy or not catalogues.is_translated(m.string)]


@each_language
def test_each_form_keeps_its_placeholders(code):
    for message in messages(code):
        pairs = zip(forms(message.id), forms(message.string), strict=True)
        assert all(placeholders(ours) == placeholders(theirs) for ours, theirs in pairs), message.id


@each_language
def test_no_sentence_is_left_in_english(code):
    def prose(text):
        return " ".join(literal for literal, *_ in Formatter().parse(text))

    unchanged = [forms(m.id)[0] for m in messages(code) if m.id == m.string]
    assert not [text for text in unchanged if sum(map(str.isalpha, prose(text).split())) > 1]


@each_language
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = catalogues.compiled(catalogues.read(code))
    assert (catalogues.FOLDER / f"{code}.mo").read_bytes() == compiled


def test_names_that_are_looked_up_as_they_are_shown_are_messages(in_source):
    names = {list_title(code) for code in BUNDLED_LANGUAGES}
    for mode in MODES.values():
        names |= {mode.title, mode.help, mode.board.rule, mode.board.shuffle_verb}
    for code in BUNDLED_LANGUAGES:
        if path := bundled.find(f"{code}/{bundled.DEFINITIONS}"):
            rows = path.read_text("utf-8").splitlines()
            names |= {row.split("\t")[1].lstrip("=") for row in rows}
    assert names - in_source == set()
    assert set(BUNDLED_LANGUAGES) <= {SOURCE_LANGUAGE, *TRANSLATED}


@pytest.mark.parametrize(
    ("code", "amounts"),
    [
        ("fr", ["0 mot", "1 mot", "1\u00a0200 mots"]),
        ("de", ["0 Wörter", "1 Wort", "1.200 Wörter"]),
        ("it", ["0 words", "1 word", "1,200 words"]),
    ],
)
def test_a_language_has_its_own_plurals_and_thousands(code, amounts):
    with speaking(code):
        assert [phrases.words(count) for count in (0, 1, 1200)] == amounts
        assert gettext("") == ""
    assert phrases.words(2) == "2 words"


def test_english_opens_no_catalogue():
    script = (
        "import sys; sys.addaudithook(lambda _, on: str(on).count('.mo\\'') and print('opened'))\n"
        "from wordgame.game.phrases import words; from wordgame.translation import speaking\n"
        "print(words(2000))\n"
        "with speaking('nl'): print(words(2))"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.splitlines() == ["2,000 words", "opened", "2 woorden"]
