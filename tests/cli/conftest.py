import pytest

from tests.paper import SPELLINGS, Page


@pytest.fixture
def sheet(run, tmp_path):
    def sheet(*arguments, name="sheet.html"):
        sheet.done = run("sheet", *arguments, "--output", tmp_path / name, "--force")
        return Page(tmp_path / name)

    return sheet


@pytest.fixture
def spellings(tmp_path):
    (path := tmp_path / "spellings.txt").write_text("\n".join(SPELLINGS))
    return path
