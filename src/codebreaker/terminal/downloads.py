"""Files that the player asks for."""

from itertools import count
from pathlib import Path

from codebreaker.language.gettext import _


def download(name: str, text: str) -> str:
    """Write a new file in the working folder, numbered as a browser would. Says how it went."""
    wanted = Path(name)
    numbers = count(2)
    path = wanted
    while True:
        try:
            write_new(path, text)
            return _("Saved as {path}", path=path.resolve())
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        except OSError as error:
            # Translators: {cause} is the system's own wording.
            return _(
                "{path} was not saved in this folder ({cause}).", path=path, cause=error.strerror
            )


def write_new(path: Path, text: str) -> None:
    """Leaves no file if it fails, since part of one would block the next try."""
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode())
    except BaseException:
        path.unlink()
        raise
