"""HTML that is escaped by construction: a `str` is always text, and only `el` makes markup."""

from collections.abc import Sequence
from typing import TypeAlias

from codebreaker.web.views.memory import remembered

_VOID = ("input", "meta", "link")
_REGION = "<!--region-->"


class Html:
    def __init__(self, markup: str) -> None:
        self.markup = markup


Child: TypeAlias = "Html | str | Sequence[Child] | None"


def el(selector: str, *children: Child, **attributes: object) -> Html:
    """`el("p.note", "text", aria_label="x")`. True is a bare attribute; False and None, none."""
    # Making a string is slow under MicroPython, so the parts are joined just once.
    opening, closing = _tags(selector)
    parts = [opening]
    for key in sorted(attributes):
        value = attributes[key]
        if value is not None and value is not False:
            parts += (
                " ",
                key.replace("_", "-"),
                '="',
                "" if value is True else _escape(str(value)),
                '"',
            )
    parts.append(">")
    _collect(children, parts)
    parts.append(closing)
    return Html("".join(parts))


def _collect(children: Sequence[Child], parts: list[str]) -> None:
    for child in children:
        if isinstance(child, Html):
            parts.append(child.markup)
        elif isinstance(child, str):
            parts.append(_escape(child))
        elif child:
            _collect(child, parts)


@remembered
def _tags(selector: str) -> tuple[str, str]:
    name, _, classes = selector.partition(".")
    opening = f'<{name} class="{_escape(classes.replace(".", " "))}"' if classes else "<" + name
    return opening, "" if name in _VOID else f"</{name}>"


def _escape(text: str) -> str:
    # A NUL would end the markup early on its way to JavaScript.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;").replace("\0", "")


def region(element: Html) -> Html:
    """Marks an element, which needs an id, as one that the host can redraw alone."""
    return Html("".join((_REGION, element.markup, _REGION)))


def flag(on: bool) -> str:
    """The value of an ARIA state."""
    return "true" if on else "false"
