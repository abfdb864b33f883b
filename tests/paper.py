"""Reading a sheet, as text and as a browser prints it."""

import os
import shutil
import subprocess
from collections import Counter
from html.parser import HTMLParser

import pytest

SPELLINGS = [
    *["Wednesday", "friend", "because", "February", "necessary", "separate", "believe"],
    *["island", "rhythm", "library", "said", "busy", "beautiful", "different", "giraffe"],
    *["knowledge", "accommodation", "weird", "neighbour", "listen"],
]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), set(), ""
        self.path, self.html = path, path.read_text("utf-8")
        self.feed(self.html)
        self.puzzles, _, self.answers = self.text.partition("Answers")

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.text += " "
        self.attributes |= {name for name, _ in attributes}

    def handle_endtag(self, tag):
        self.text += " "

    def handle_data(self, data):
        self.text += data


def printed_pages(page, paper):
    """The text of each page that Chromium prints."""
    if not (shutil.which("chromium") and shutil.which("pdftotext")):
        pytest.skip("needs chromium and pdftotext")
    folder = page.path.parent
    page.path.write_text(page.html.replace("@page {", f"@page {{ size: {paper};"), "utf-8")
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
    quiet += ["--no-sandbox"] if os.geteuid() == 0 else []  # it will not start as root with one
    printing = ["--headless", "--no-pdf-header-footer", f"--print-to-pdf={folder}/sheet.pdf"]
    subprocess.run(
        ["chromium", *quiet, *printing, f"--user-data-dir={folder}/browser", page.path],
        env=os.environ | {"HOME": str(folder)},
        check=True,
        capture_output=True,
    )
    text = subprocess.check_output(["pdftotext", folder / "sheet.pdf", "-"], text=True)
    return text.split("\f")[:-1]
