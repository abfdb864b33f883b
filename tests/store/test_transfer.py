import shutil

import pytest

from tests.helpers import FIXTURES, json_lines

DAILY = "daily", "--date", "2026-12-01", "--plain"
SAM = "WG1q00wxQRM4Q6fFfkxhHPvrMF7NhVPjT5d7qlSWxpQPtPFDr1VKW"


@pytest.fixture
def at(run, tmp_path, warm_cache, monkeypatch):
    """Runs the command on one computer or another."""

    def at(computer, *arguments, **options):
        if not (tmp_path / computer).exists():
            shutil.copytree(warm_cache, tmp_path / computer)
        monkeypatch.setenv("WORDGAME_HOME", str(tmp_path / computer))
        return run(*arguments, cwd=tmp_path, **options)

    return at


def test_a_new_computer_gets_everything(at, small_list):
    at("old", "name", "Ann")
    at("old", "play", SAM, "--plain", stdin="week\n")
    at("old", "tiles", "--letters", "rcea*", "--time", 0, "--plain", stdin="care\n/quit\n")
    at("old", "match", "--plain", stdin="\n/end\n")
    at("old", "practice", "--plain", stdin="/show\n")
    at("old", "words", "allow", "glowk")
    at("old", "words", "block", "week", "--dict", small_list)
    at("old", "export", "mine.db")
    assert "Added 3 rounds" in at("new", "import", "mine.db").stderr
    assert "Added 0 rounds, 0 cards and 0 words" in at("new", "import", "mine.db").stderr
    for command in (
        *["history --json", "stats --json", "friends --json", "name", "solve glowk", "--plain"],
        f"words list --dict {small_list}",
    ):
        assert at("new", *command.split()).stdout == at("old", *command.split()).stdout
    old, new = (
        at(each, "practice", "--plain").stdout.count("Card 1 of 9") for each in ("old", "new")
    )
    assert old == new == 1


def test_two_computers_are_merged_both_ways_with_no_loss_and_no_doubles(at):
    at("one", *DAILY, stdin="fool\n")
    at("two", *DAILY, stdin="portfolio\n")
    at("one", "wheel", "--letters", "ndeokgelw", "--plain", stdin="week\n/quit\n")
    at("one", "words", "allow", "glowk", "yeet")
    at("two", "words", "block", "yeet")
    at("one", "export", "one.db")
    at("two", "import", "one.db")
    at("two", "resume", "--plain", stdin="knee\n")
    at("two", "export", "two.db")
    for computer, file in ("one", "two.db"), ("one", "one.db"), ("two", "one.db"):
        at(computer, "import", file)
        found = [round_["found"] for round_ in json_lines(at(computer, "history", "--json"))]
        assert found == [["fool"], ["portfolio"], ["week", "knee"]]
    assert (
        "yeet" not in at("two", "solve", "yeet").stdout
        and "glowk" in at("two", "solve", "glowk").stdout
    )


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_database_can_be_imported_and_is_not_changed(at, tmp_path, version):
    before = (FIXTURES / f"version-{version}.db").read_bytes()
    (tmp_path / "old.db").write_bytes(before)
    assert "Added 2 rounds" in at("new", "import", "old.db").stderr
    assert (tmp_path / "old.db").read_bytes() == before


def test_bad_files_are_refused_with_their_cause(at, tmp_path):
    at("one", *DAILY, stdin="fool\n")
    at("one", "export", "one.db")
    whole = (tmp_path / "one.db").read_bytes()
    for name, content in {"empty": b"", "text": b"hello\n" * 999, "cut": whole[:5000]}.items():
        (tmp_path / name).write_bytes(content)
        assert "is not an export" in at("two", "import", name, status=1).stderr
    (tmp_path / "newer").write_bytes(whole[:63] + b"\x09" + whole[64:])
    assert "newer wordgame" in at("two", "import", "newer", status=1).stderr
    assert "No such file" in at("two", "import", "absent", status=1).stderr
    assert "give --force" in at("two", "export", "one.db", status=1).stderr
    assert "own database" in at("one", "export", "one/wordgame.db", "--force", status=1).stderr
    assert (tmp_path / "one.db").read_bytes() == whole and not at("two", "history").stdout
