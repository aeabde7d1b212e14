"""Files that the player asks for."""

from itertools import count
from pathlib import Path


def download(name: str, text: str) -> str:
    """Write a new file in the working folder, numbered as a browser would. Says how it went."""
    wanted = Path(name)
    numbers = count(2)
    path = wanted
    while True:
        try:
            with path.open("xb") as file:
                file.write(text.encode())
            return f"Saved as {path.resolve()}"
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        except OSError as error:
            return f"{path} was not saved in this folder: {str(error.strerror).lower()}."
