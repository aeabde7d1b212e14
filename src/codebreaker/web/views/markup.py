"""HTML that is escaped by construction: a `str` is always text, and only `el` makes markup."""

from collections.abc import Sequence
from typing import TypeAlias

_VOID = ("input", "meta", "link")


class Html:
    def __init__(self, markup: str) -> None:
        self.markup = markup


Child: TypeAlias = "Html | str | Sequence[Child] | None"


def el(selector: str, *children: Child, **attributes: object) -> Html:
    """`el("p.note", "text", aria_label="x")`. True is a bare attribute; False and None, none."""
    name, _, classes = selector.partition(".")
    markup = f'<{name} class="{_escape(classes.replace(".", " "))}"' if classes else "<" + name
    for key in sorted(attributes):
        value = attributes[key]
        if value is not None and value is not False:
            text = "" if value is True else _escape(str(value))
            markup += f' {key.replace("_", "-")}="{text}"'
    return Html(markup + ">" if name in _VOID else f"{markup}>{_join(children)}</{name}>")


def _join(child: Child) -> str:
    if isinstance(child, Html):
        return child.markup
    if isinstance(child, str):
        return _escape(child)
    return "".join([_join(item) for item in child]) if child else ""


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def flag(on: bool) -> str:
    """The value of an ARIA state."""
    return "true" if on else "false"
