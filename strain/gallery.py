"""Pictures of every screen, at each size and in each theme, for a person to look through.

python -m strain.gallery DIR [--tour NAME] [--size 360x640]
"""

import argparse
import itertools
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from strain.hosting import hosted_site
from tests.support.browser import DESKTOP, Player, launch
from tests.support.tours import SIZES, TOURS

_SIZES = {
    f"{width}x{height}{text and '-large'}": (width, height, text) for width, height, text in SIZES
}


def _photograph(page: Any, folder: Path, name: str, sizes: list[str]) -> None:
    for size, theme in itertools.product(sizes, ("light", "dark")):
        width, height, text = _SIZES[size]
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=theme)
        page.evaluate("(text) => (document.documentElement.style.fontSize = text)", text)
        page.screenshot(path=folder / size / theme / f"{name}.png")
    page.evaluate("document.documentElement.style.fontSize = ''")


def main() -> None:
    tours: dict[str, Any] = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--tour", action="append", choices=tours)
    parser.add_argument("--size", action="append", choices=_SIZES)
    arguments = parser.parse_args()
    with hosted_site() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        device: dict[str, Any] = DESKTOP
        for tour in arguments.tour or tours:
            with browser.new_context(**device, reduced_motion="reduce") as context:
                page = context.new_page()
                for number, screen in enumerate(tours[tour](Player(page, address)), 1):
                    name = f"{tour} {number:02} {screen}"
                    _photograph(page, arguments.folder, name, arguments.size or list(_SIZES))
                    page.set_viewport_size(device["viewport"])


if __name__ == "__main__":
    main()
