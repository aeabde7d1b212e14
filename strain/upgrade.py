"""A browser that has an older release stored for offline play moves to this one, records whole.

python -m strain.upgrade DIR

DIR is a checkout of the older release, set up. Both write their site into the same folder.
"""

import argparse
import datetime
import json
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from codebreaker import Rules
from codebreaker.game.seeds import secret_for
from strain.hosting import publish
from tests.support.browser import Player, launch, serving_folder
from tools.environment import PYTHON, ROOT

_STORED = "navigator.serviceWorker.controller?.state === 'activated'"
_RELEASE = "document.documentElement.dataset.release"


def _make_records(player: Any) -> None:
    player.visit().wait_until(_STORED)
    player.prefer("Save my bests on this device")
    player.press("Daily code")
    player.enter(secret_for(Rules(), f"daily-{datetime.date.today()}"))
    player.press("Continue")
    player.visit("#seed=abc").enter("1122", "2142")
    player.press("Continue")


def _exported(player: Any) -> Any:
    player.visit().press("Records")
    return json.loads(player.download("Export records"))["results"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", type=Path, metavar="DIR")
    older = parser.parse_args().older / PYTHON.relative_to(ROOT)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        with serving_folder(folder) as address:
            player = Player(page, address)
            publish(Path(folder), str(older))
            _make_records(player)
            before, old = _exported(player), page.evaluate(_RELEASE)
            publish(Path(folder))
            player.visit().wait_until(f"!(await (await fetch('.')).text()).includes('{old}')")
        page.context.set_offline(True)
        assert player.reload().page.evaluate(_RELEASE) != old
        player.sees("1-day streak")
        assert _exported(player) == before
        player.visit("#seed=abc").press("Hint", "Use the coach")
        player.sees("A nudge")
        assert player.errors == [], player.errors
    print(f"It starts and hints offline, with all {len(before)} results and the streak.")


if __name__ == "__main__":
    main()
