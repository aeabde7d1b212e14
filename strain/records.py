"""The page with as many records as a file can hold: how long each step takes.

python -m strain.records
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from strain.hosting import hosted_site
from tests.support.browser import Player, launch
from tests.support.histories import export_of, history


@contextmanager
def _timed(step: str, player: Player) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    memory = player.page.evaluate("memories[0].buffer.byteLength")
    print(f"  {step:<28} {seconds:5.2f} s  WebAssembly memory {memory / 2**20:4.0f} MB", flush=True)


def _live_with(player: Player, count: int) -> None:
    print(f"{count:,} results")
    text = export_of(history(count))
    player.visit().prefer("Save my bests on this device")
    player.press("Records")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import records")
    with _timed("import", player):
        chooser.value.set_files(
            {"name": "records.json", "mimeType": "application/json", "buffer": text.encode()}
        )
        player.page.locator("dialog").get_by_text(f"Added {count:,} games").first.wait_for()
    with _timed("export", player):
        assert json.loads(player.download("Export records")) == json.loads(text)
    player.visit()
    with _timed("open Records on a new visit", player):
        player.press("Records")
        player.sees(f"{count:,}")
    player.visit()
    for step in ("first game of a visit ends", "the next one ends"):
        player.visit("#seed=abc").page.keyboard.type("2142")
        with _timed(step, player):
            player.page.keyboard.press("Enter")
            player.sees("Cracked in 1 guess")
    assert player.errors == [], player.errors


def main() -> None:
    with hosted_site() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        for count in (10_000,):
            page = browser.new_page()
            page.add_init_script(path=Path(__file__).with_name("memories.js"))
            player = Player(page, address)
            page.set_default_timeout(120_000)
            _live_with(player, count)
            page.close()


if __name__ == "__main__":
    main()
