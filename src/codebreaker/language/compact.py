"""A catalogue as the page and its worker get it. JavaScript holds it, and is asked for each text.

It is keyed by a short hash, since the English would be half as much again to download.
"""

from binascii import hexlify
from collections.abc import Callable
from hashlib import sha256

from codebreaker.language.gettext import English, use

PLURALS = "plurals"  # under this key, a digit for each `plural_row`: the form that it takes
BETWEEN = "\x04"  # a context and its message, or two plural forms


def key_of(message: str) -> str:
    return hexlify(sha256(message.encode()).digest()[:4]).decode()


def plural_row(count: int) -> int:
    """Past a hundred, only whole millions and the last two digits matter. The build checks it."""
    if count and count % 1_000_000 == 0:
        return 200
    return count if count < 100 else 100 + count % 100


class Compact:
    def __init__(self, look_up: Callable[[str], str]) -> None:
        self._look_up = look_up
        self._plurals = look_up(PLURALS)
        self._known: dict[str, str] = {}

    def gettext(self, message: str) -> str:
        return self._find(message) or message

    def ngettext(self, one: str, many: str, count: int) -> str:
        if forms := self._find(one):
            return forms.split(BETWEEN)[int(self._plurals[plural_row(count)])]
        return one if count == 1 else many

    def pgettext(self, context: str, message: str) -> str:
        return self._find(context + BETWEEN + message) or message

    def _find(self, message: str) -> str:
        if message not in self._known:
            self._known[message] = self._look_up(key_of(message))
        return self._known[message]


def speak(look_up: Callable[[str], str]) -> None:
    """`look_up` gives nothing for a key that it lacks, and English lacks them all."""
    use(Compact(look_up) if look_up(PLURALS) else English())
