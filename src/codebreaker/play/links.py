"""Links that start a game or a puzzle. All is in the fragment, which never reaches a server."""

from dataclasses import dataclass, field

from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules, choose_rules, edition_of
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.seeds import parse_seed
from codebreaker.game.text import quote, tidy, whole_number
from codebreaker.language.gettext import _, either
from codebreaker.play.setup import POSITIONS, SYMBOLS

VERSION = 1  # a link without `v` is version 1
_KEYS = ("v", "seed", "puzzle", "preset", "positions", "symbols", "repeats")
_SWITCHES = {"1": True, "0": False}
_LONGEST = 2000
_MOST_CLUES = 20
_HEX = "0123456789abcdefABCDEF"


@dataclass(frozen=True)
class Link:
    """A seed to play, or a puzzle's clues."""

    rules: Rules
    seed: str = field(default="", repr=False)
    clues: tuple[Clue, ...] = ()


def write_link(link: Link) -> str:
    rules = link.rules
    board = f"positions={rules.positions}&symbols={rules.symbols}&repeats={int(rules.repeats)}"
    if edition_of(rules).fixed:
        board = f"preset={rules.edition}"
    if link.seed:
        return f"#{board}&seed={link.seed}"
    clues = [f"{c.guess}-{c.feedback.exact}-{c.feedback.misplaced}" for c in link.clues]
    return f"#v={VERSION}&{board}&puzzle={'.'.join(clues)}"


def read_link(fragment: str) -> Link:
    if len(fragment) > _LONGEST:
        raise MalformedError(_("It is longer than {longest} characters.", longest=_LONGEST))
    fields = _fields(fragment)
    rules = _rules(fields)
    if ("seed" in fields) == ("puzzle" in fields):
        raise MalformedError(_("It needs either a seed or a puzzle."))
    if "seed" in fields:
        return Link(rules, parse_seed(fields["seed"]))
    texts = fields["puzzle"].split(".")
    if len(texts) > _MOST_CLUES:
        raise MalformedError(_("A puzzle has at most {most} clues.", most=_MOST_CLUES))
    return Link(rules, "", tuple([_clue(rules, text) for text in texts]))


def _fields(fragment: str) -> dict[str, str]:
    pairs = [part.partition("=") for part in fragment.lstrip("#").replace("&amp;", "&").split("&")]
    named = [(_decode(key), _decode(value)) for key, sign, value in pairs if key or value]
    for key, value in named:
        if key == "v" and value != str(VERSION):
            newer = (whole_number(value) or 0) > VERSION
            raise MalformedError(
                _("It comes from a newer release.") if newer else _("Its version is wrong.")
            )
    fields: dict[str, str] = {}
    for key, value in named:
        if key not in _KEYS:
            raise MalformedError(_("{key} is not something that a link can set.", key=quote(key)))
        if fields.setdefault(key, value) != value:
            raise MalformedError(_("It sets {key} twice.", key=key))
    return fields


def _decode(text: str) -> str:
    first, *rest = text.replace("+", " ").split("%")
    try:
        data = first.encode()
        for part in rest:
            if len(part) < 2 or part[0] not in _HEX or part[1] not in _HEX:
                raise MalformedError(_("It has a stray % sign."))
            data += bytes([int(part[:2], 16)]) + part[2:].encode()
        return tidy(data.decode())
    except UnicodeError:
        raise MalformedError(_("Part of it is not text.")) from None


def _rules(fields: dict[str, str]) -> Rules:
    repeats = fields.get("repeats")
    if repeats is not None and repeats not in _SWITCHES:
        raise MalformedError(
            _("Its {key} must be {choices}.", key="repeats", choices=either(["1", "0"]))
        )
    return choose_rules(
        fields.get("preset"),
        _offered(fields, "positions", POSITIONS),
        _offered(fields, "symbols", SYMBOLS),
        None if repeats is None else _SWITCHES[repeats],
    )


def _offered(fields: dict[str, str], name: str, offered: tuple[int, ...]) -> int | None:
    if name not in fields:
        return None
    number = whole_number(fields[name])
    if number not in offered:
        choices = [str(choice) for choice in offered]
        raise MalformedError(_("Its {key} must be {choices}.", key=name, choices=either(choices)))
    return number


def _clue(rules: Rules, text: str) -> Clue:
    guess, *counts = text.split("-")
    numbers = [n for n in [whole_number(count) for count in counts] if n is not None]
    if len(counts) != 2 or len(numbers) != 2:
        raise MalformedError(_("{text} is not a clue.", text=quote(text)))
    clue = Clue(rules.parse(guess), Feedback(*numbers))
    rules.check_feedback(clue.feedback)
    return clue
