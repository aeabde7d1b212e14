"""The page with as many records as a file can hold: how long each step takes.

python -m strain.records
"""

import datetime
import json
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from codebreaker import Rules
from codebreaker.records.formats import LARGEST_FILE, write_export
from codebreaker.records.model import Kind, Result, result_id
from strain.hosting import hosted_site
from tests.support.browser import Player, launch

_BOARDS = (Rules(), Rules(5, 8), Rules(6, 8, False), Rules.preset("5.10"))
_KINDS: tuple[Kind, ...] = ("clean", "clean", "clean", "other", "daily")


def history(count: int) -> list[Result]:
    """Five games a day, one of them the daily."""
    chance = random.Random(1)
    results = []
    for number in range(count):
        date = datetime.date(2020, 1, 1) + datetime.timedelta(number // 5)
        identity = result_id(1_600_000_000_000 + number, chance.randbytes(4))
        kind = _KINDS[number % 5]
        rules = Rules() if kind == "daily" else chance.choice(_BOARDS)
        guesses, active_ms = chance.randint(3, 9), chance.randint(20_000, 300_000)
        results.append(Result(identity, date.isoformat(), rules, True, guesses, active_ms, kind))
    return results


def _fullest() -> int:
    """How many results the largest file holds, to the nearest ten."""
    results = history(12_000)
    while len(write_export(results)) > LARGEST_FILE:
        del results[-10:]
    return len(results)


@contextmanager
def _timed(step: str, player: Player) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    memory = player.page.evaluate("memories[0].buffer.byteLength")
    print(f"  {step:<28} {seconds:5.2f} s  WebAssembly memory {memory / 2**20:4.0f} MB", flush=True)


def _live_with(player: Player, count: int) -> None:
    print(f"{count:,} results")
    text = write_export(history(count))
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
        for count in (5000, _fullest()):
            page = browser.new_page()
            page.add_init_script(path=Path(__file__).with_name("memories.js"))
            player = Player(page, address)
            page.set_default_timeout(120_000)
            _live_with(player, count)
            page.close()


if __name__ == "__main__":
    main()
