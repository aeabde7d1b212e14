"""What must be redrawn to turn one body into the next."""

from typing import TypeAlias

from codebreaker.web.views.markup import Html, Region

# A region's id, or "" for the whole body; the index of one of its items, or None; and the markup.
Patch: TypeAlias = "tuple[str, int | None, str]"


def patches(old: Html, new: Html) -> list[Patch]:
    if old.markup != new.markup:
        return [("", None, new.whole())]
    found: list[Patch] = []
    for before, after in zip(old.regions, new.regions):
        if before is not after:
            found += _within(before, after)
    return found


def _within(old: Region, new: Region) -> list[Patch]:
    had, items = len(old.items), new.items
    if old.markup != new.markup or had > len(items):
        return [(old.id, None, new.whole())]
    changed = list(range(had, len(items)))
    if items[:had] != old.items:
        changed = [index for index in range(had) if items[index] != old.items[index]] + changed
    return [(old.id, index, items[index]) for index in changed]
