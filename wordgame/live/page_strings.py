"""All that the page says for itself. The table words all that depends on the rules."""

from wordgame.translation import gettext


def page_strings() -> dict[str, str]:
    """By the names that the page's scripts use. They fill the placeholders."""
    return {
        "needsScripts": gettext("This game needs JavaScript."),
        "whose": gettext("{host}'s table"),
        # Translators: the three formats are spelled in tiles, so keep them to ten letters.
        "together": gettext("TOGETHER"),
        "race": gettext("RACE"),
        "match": gettext("MATCH"),
        "whoIsHere": gettext("Who is here"),
        "yourName": gettext("Your name"),
        "join": gettext("Join"),
        "you": gettext("You"),
        "someone": gettext("Someone"),
        "away": gettext("{name} (away)"),
        "dailyWarning": gettext("This is today's daily. Playing it here shows you its answers."),
        "playTheDaily": gettext("Play it here"),
        "ready": gettext("I'm ready"),
        "readyAgain": gettext("Ready for another"),
        "waitingFor": gettext("Waiting for {host} to start"),
        "next": gettext("Next: {title}"),
        "yourPick": gettext("Your pick: how many vowels?"),
        # Translators: three, four or five.
        "theirPick": gettext("{name} picks {vowels} vowels"),
        "getReady": gettext("Get ready"),
        "letters": gettext("Letters"),
        "lettersAre": gettext("The letters are {letters}."),
        "centre": gettext("{letter}, centre"),
        "inGrid": gettext("{letter}, row {row}, column {column}"),
        "joker": gettext("Joker"),
        "jokerIs": gettext("The joker is"),
        "cancel": gettext("Cancel"),
        "yourWord": gettext("Your word"),
        "delete": gettext("Delete"),
        "enter": gettext("Enter"),
        "latest": gettext("Latest words"),
        "standings": gettext("Standings"),
        "showAll": gettext("All {count} ▾"),
        "wordsSoFar": gettext("Words so far"),
        "noWordsYet": gettext("No words yet"),
        "hints": gettext("Hints"),
        "labelled": gettext("{label}: {text}"),
        "found": gettext("{name} found {word}"),
        "foundBy": gettext("Found by {names}"),
        # Translators: sixty or ten.
        "secondsLeft": gettext("{seconds} seconds left"),
        "done": gettext("I'm done"),
        "notDone": gettext("Done: waiting for the others"),
        "back": gettext("Back"),
        "evening": gettext("So far this evening"),
        "noDefinition": gettext("No definition for this word."),
        "connecting": gettext("Connecting…"),
        "offline": gettext("Reconnecting. Your words are kept."),
        "unreachable": gettext("The host cannot be reached, and may have left. Still trying."),
        "gone": gettext("This table has closed."),
        "tryAgain": gettext("Try again"),
    }
