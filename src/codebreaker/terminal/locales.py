"""Which language a terminal speaks."""

import locale
import os
import sys

from codebreaker.language.installed import ENGLISH, best_for


def language_for(preference: str) -> str:
    """The player's choice, or else the system's."""
    return best_for([preference, *_system_locales()]) or ENGLISH


def _system_locales() -> list[str]:
    """In GNU gettext's order, where the C locale means English whatever LANGUAGE says."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    main = next(filter(None, names), "")
    if main in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), main or _windows_locale()]


def _windows_locale() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
