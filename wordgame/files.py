"""Writing a file so that a crash or a second process never sees half of it."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident


@contextmanager
def writing(path: Path, *, replace: bool = True, like: Path | None = None) -> Iterator[Path]:
    """An empty file to fill. It takes the place of `path` if the block ends well.

    A symbolic link is followed, and the permissions are those of the file that is replaced, or of
    `like`. Without `replace`, a file that is there by then stays, and FileExistsError is raised.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}-{get_ident()}.partial")
    try:
        partial.write_bytes(b"")
        with suppress(FileNotFoundError):  # before it is filled, so that private text stays so
            partial.chmod((like or path).stat().st_mode | stat.S_IWUSR)
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_file(path: Path, *content: bytes | memoryview, replace: bool = True) -> None:
    with writing(path, replace=replace) as partial, partial.open("wb") as file:
        file.writelines(content)
