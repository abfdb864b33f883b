"""Find each source and check that it is the version that data/ is built from."""

import hashlib
import os
import subprocess
import tarfile
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


class BuildError(Exception):
    """A problem that whoever runs the build can put right."""


def digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()


@dataclass(frozen=True)
class DebianPackage:
    name: str
    version: str
    folder: Path
    patterns: tuple[str, ...]
    sha256: str

    def problem(self) -> str | None:
        files = [path for pattern in self.patterns for path in self.folder.glob(pattern)]
        remedy = f"install version {self.version} with: apt-get install {self.name}"
        if not files:
            return f"{self.name} is missing from {self.folder}; {remedy}"
        if digest(files) != self.sha256:
            return f"{self.folder} holds another version of {self.name}; {remedy}"
        return None


@dataclass(frozen=True)
class NpmPackage:
    name: str
    version: str
    sha256: str

    @property
    def archive(self) -> Path:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        return cache / "wordgame-lexicon" / f"{self.name}-{self.version}.tgz"

    def problem(self) -> str | None:
        if not self.archive.exists() and (failure := self._fetch()):
            return failure
        if digest([self.archive]) != self.sha256:
            return f"{self.archive} has the wrong checksum; delete it and build again"
        return None

    def read(self, member: str) -> str:
        with tarfile.open(self.archive) as archive:
            file = archive.extractfile(f"package/{member}")
            if file is None:
                raise BuildError(f"{self.archive} holds no file {member}")
            return file.read().decode()

    def _fetch(self) -> str | None:
        folder = self.archive.parent
        command = ["npm", "pack", f"{self.name}@{self.version}"]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            return (
                f"{self.name} could not be fetched; install npm, "
                f"then run in {folder}: {' '.join(command)}"
            )
        return None


SCOWL = DebianPackage(
    "scowl",
    "2020.12.07",
    Path("/usr/share/dict/scowl"),
    ("*.[0-9][0-9]",),
    "b00d0a9765e611dcbe82fc405d083be5efee9c18b41955a9f029edcfb27fd999",
)
WORDNET = DebianPackage(
    "wordnet-base",
    "3.0-37",
    Path("/usr/share/wordnet"),
    ("data.*", "index.adj", "index.adv", "index.noun", "index.verb", "*.exc", "cntlist.rev"),
    "0edb56714d62cdd94fef964f1ee6ce024f7f4a05c827212b86984a8a73954026",
)
CUSS = NpmPackage(
    "cuss", "2.2.0", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"
)
NAUGHTY_WORDS = NpmPackage(
    "naughty-words", "1.2.0", "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e"
)


def python_problem(requirement: str) -> str | None:
    name, _, wanted = requirement.partition("==")
    try:
        found = metadata.version(name)
    except metadata.PackageNotFoundError:
        found = "none"
    if found == wanted:
        return None
    return f"{name} {wanted} is needed (found: {found}); run: pip install -r {REQUIREMENTS}"


def check_sources() -> None:
    """Raise one error that names every missing or mismatched source."""
    requirements = [line for line in REQUIREMENTS.read_text().splitlines() if "==" in line]
    problems = [python_problem(requirement) for requirement in requirements]
    problems += [source.problem() for source in (SCOWL, WORDNET, CUSS, NAUGHTY_WORDS)]
    if any(problems):
        raise BuildError("\n".join(filter(None, problems)))
