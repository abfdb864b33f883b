"""The player's allowed and blocked words, for the commands that open nothing else of theirs."""

from wordgame.paths import data_folder
from wordgame.store.word_files import WordFiles
from wordgame.words.index import WordIndex
from wordgame.words.player_words import PlayerWords
from wordgame.words.sources import Source


def word_files() -> WordFiles:
    return WordFiles(data_folder(), _played_lists)


def player_words(index: WordIndex, source: Source) -> PlayerWords:
    return word_files().load(index.language.list_id, source.path)


def _played_lists() -> dict[str, str]:
    from wordgame.play.profile import Profile  # only the first run after an upgrade gets here

    return Profile(data_folder()).played_lists()
