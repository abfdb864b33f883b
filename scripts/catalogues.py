"""Bring each language's .po file up to date with the source, and compile its .mo file."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from wordgame import translation

FOLDER = Path(translation.__file__).parent
KEYWORDS = {"gettext": None, "gettext_noop": None, "ngettext": (1, 2)}


def messages_in_source() -> Catalog:
    template = Catalog()
    for path, _, message, comments, _ in extract_from_dir(
        FOLDER.parent, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        template.add(message, locations=[(Path(path).as_posix(), None)], auto_comments=comments)
    return template


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue, use_fuzzy=False)
    return file.getvalue()


def main() -> None:
    template = messages_in_source()
    for code in translation.TRANSLATED:
        catalogue = read(code)
        catalogue.update(template, update_creation_date=False)
        with (FOLDER / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))
        if left := [m.id for m in catalogue if m.id and (m.fuzzy or not is_translated(m.string))]:
            print(f"{code}.po: {len(left)} to translate, or marked fuzzy. Then run this again.")


def is_translated(forms: str | tuple[str, ...]) -> bool:
    return bool(forms) and all(forms)


if __name__ == "__main__":
    main()
