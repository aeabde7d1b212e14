"""Every catalogue says all that the source says, and nothing else."""

from io import StringIO

import pytest
from babel.messages.pofile import read_po

from tools import catalogues


def test_every_catalogue_is_whole_and_up_to_date():
    english = catalogues.template()
    found = [
        f"{language}: {fault}: {message.id!r}"
        for language in catalogues.languages()
        for fault, message in catalogues.faults(catalogues.read(language), english)
    ]
    assert not found, "Run `python -m tools.catalogues --missing`.\n" + "\n".join(found)


HEADER = 'msgid ""\nmsgstr "Language: de\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
ONE = 'msgid "Guess {number}"\nmsgstr "%s"\n\n'
MANY = 'msgid "{count} code"\nmsgid_plural "{count} codes"\nmsgstr[0] "%s"\nmsgstr[1] "%s"\n\n'
GOOD_ONE, GOOD_MANY = ONE % "Versuch {number}", MANY % ("ein Code", "{count} Codes")


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (GOOD_ONE + GOOD_MANY, []),
        (GOOD_MANY, ["missing"]),
        (ONE % "" + GOOD_MANY, ["missing"]),
        ("#, fuzzy\n" + GOOD_ONE + GOOD_MANY, ["fuzzy"]),
        (GOOD_ONE + GOOD_MANY + 'msgid "Gone"\nmsgstr "Weg"\n', ["stale"]),
        (GOOD_ONE + GOOD_MANY + '#~ msgid "Gone"\n#~ msgstr "Weg"\n', ["stale"]),
        (GOOD_ONE + GOOD_MANY.replace("} codes", "} secrets"), ["missing", "stale"]),
        (GOOD_ONE + MANY % ("ein Code", ""), ["wrong number of forms"]),
        (ONE % "Versuch" + GOOD_MANY, ["other places"]),
        (ONE % "Versuch {nummer}" + GOOD_MANY, ["other places"]),
        (ONE % "Versuch {number} {count}" + GOOD_MANY, ["other places"]),
        (ONE % "Versuch {number" + GOOD_MANY, ["a stray brace"]),
    ],
)
def test_each_kind_of_fault_is_found(entries, expected):
    english = read_po(StringIO(HEADER + ONE % "" + MANY % ("", "")))
    found = catalogues.faults(read_po(StringIO(HEADER + entries)), english)
    assert [fault for fault, _ in found] == expected
