"""The page in Chromium: its size, its start, a key press, and the coach as a player waits for it.

    python -m benchmarks.page [--games 20] [load] [keys] [coach] [puzzles]

Times are taken inside the page, from the player's event to the frame after the change.
"""

import argparse
import gzip
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.hints import ordinary_game
from codebreaker import Rules
from codebreaker.game.seeds import secret_for
from codebreaker.play.links import Link, write_link
from codebreaker.web.publish import write_site
from codebreaker.web.site import build_site
from tests.support.browser import PHONE, Player, launch, serving_folder

_SLOWDOWN = 4
_WINDOW_OPENS_MS = 500  # a new window keeps both cores busy for a moment
_BOARDS = {"6x8": Rules(6, 8), "5x10": Rules.preset("5.10")}

# `drawn` resolves once the frame that holds the latest change has been painted.
_TOOLS = """
window.drawn = () => new Promise((done) => requestAnimationFrame(() => {
  scheduler.postTask(done, {priority: "user-blocking"});
}));
window.until = (holds) => new Promise((done) => {
  const watcher = new MutationObserver(() => holds() && (watcher.disconnect(), done()));
  if (holds()) done();
  else watcher.observe(document, {subtree: true, childList: true, attributes: true,
                                  characterData: true});
}).then(drawn).then(() => performance.now());
window.readyAt = until(() => document.documentElement?.dataset.ready === "");
window.presses = [];
addEventListener("keydown", (event) => {
  presses.push(drawn().then(() => performance.now() - event.timeStamp));
});
"""
_PRESS_AND_WAIT = """async ([command, ...conditions]) => {
  const start = performance.now();
  document.querySelector(`[data-command=${command}]`).click();
  const waits = conditions.map((selector) => until(() => document.querySelector(selector)));
  return (await Promise.all(waits)).map((end) => end - start);
}"""


@contextmanager
def _visitor(browser: Browser, address: str, slowdown: int = 1) -> Iterator[Any]:
    """A first-time visitor on a phone-sized screen."""
    device: dict[str, Any] = PHONE
    with browser.new_context(**device, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(_TOOLS)
        page.wait_for_timeout(_WINDOW_OPENS_MS)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield Player(page, address)


def _report(name: str, times: list[float]) -> None:
    times = sorted(times)
    median, high = statistics.median(times), times[-(len(times) // 20) - 1]
    spread = f"median {median:5.0f}  95% {high:5.0f}  worst {times[-1]:5.0f} ms"
    print(f"{name:<34} {spread}  n={len(times)}", flush=True)


def load(browser: Browser, address: str, files: dict[str, bytes]) -> None:
    times = []
    asked: set[str] = set()
    for _ in range(20):
        with _visitor(browser, address, _SLOWDOWN) as player:
            player.page.on("request", lambda request: asked.add(request.url))
            # Waiting with a locator would run 330 KB of Playwright's own script during the start.
            player.page.goto(address)
            times.append(player.page.evaluate("readyAt"))
    first = [files[url.removeprefix(address) or "index.html"] for url in asked]
    for name, contents in (("first load", first), ("whole site", list(files.values()))):
        print(f"{name:<34} {sum(len(gzip.compress(c, 6)) for c in contents) / 1000:.0f} KB gzipped")
    _report(f"playable, slowed {_SLOWDOWN}x", times)


def keys(browser: Browser, address: str) -> None:
    for notes in (False, True):
        times = []
        for _ in range(5):
            with _visitor(browser, address, _SLOWDOWN) as player:
                times += _type_on_a_full_board(player, notes)
        _report(f"key, slowed {_SLOWDOWN}x" + (", notes open" if notes else ""), times)


def _type_on_a_full_board(player: Any, notes: bool) -> Any:
    player.visit("#seed=abc&positions=6&symbols=8").enter(*["123456"] * 11)
    if notes:
        player.tap("Notes")
    player.page.evaluate("presses.length = 0")
    for key in [*"812345", *["Backspace"] * 6] * 10:
        player.page.keyboard.press(key)
        player.page.wait_for_timeout(120)
    return player.page.evaluate("Promise.all(presses)")


def coach(browser: Browser, address: str, games: int) -> None:
    """Each game is a first visit, so its first nudge includes starting the coach."""
    for name, rules in _BOARDS.items():
        times: dict[str, list[float]] = {}
        memory = []
        for number in range(games):
            with _visitor(browser, address) as player:
                for step, time in _coached_game(player, rules, number):
                    times.setdefault(step, []).append(time)
                memory.append(_renderer_megabytes(browser))
        for step, values in times.items():
            _report(f"{name} {step}", values)
        print(f"{name} {'memory of the tab':<29} at most {max(memory):.0f} MB")


def _coached_game(player: Any, rules: Rules, number: int) -> Iterator[tuple[str, float]]:
    seed = f"benchmark-{number}"
    secret = secret_for(rules, seed)
    guesses = [clue.guess for clue in ordinary_game(rules, number, secret)][:6]
    page = player.visit(write_link(Link(rules, seed))).page
    answered = ".coach:not(.busy)"
    for index, guess in enumerate(guesses[:-1]):
        player.enter(guess)
        if index == 0:
            player.press("Hint")
        (nudge,) = page.evaluate(_PRESS_AND_WAIT, ["hint" if index else "confirm", answered])
        yield "nudge" if index else "first nudge", nudge
        yield "fact", page.evaluate(_PRESS_AND_WAIT, ["hint", answered])[0]
        yield "best guess", page.evaluate(_PRESS_AND_WAIT, ["hint", "#coach-use-best-"])[0]
    player.enter(guesses[-1])
    if guesses[-1] != secret:
        player.press("Give up", "Give up")
    player.press("Continue")
    first, last = page.evaluate(_PRESS_AND_WAIT, ["analyse", ".review", ".card:last-child .review"])
    yield "analysis, first row", first
    if len(guesses) == 6:
        yield "analysis, six guesses", last


def _renderer_megabytes(browser: Browser) -> float:
    """The largest renderer's own memory (Linux), with both interpreters and the kernel in it."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = [
        int(line.split()[1]) / 1000
        for process in processes
        if process["type"] == "renderer" and Path(f"/proc/{process['id']}").exists()
        for line in Path(f"/proc/{process['id']}/status").read_text().splitlines()
        if line.startswith("RssAnon")
    ]
    return max(sizes)


def puzzles(browser: Browser, address: str, games: int) -> None:
    boards: dict[str, list[object]] = {
        "4x6": [],
        "6x8": [("Positions", "6"), ("Colours", "8")],
        "5x10": ["Code Breaker 5.10"],
    }
    for name, options in boards.items():
        times = []
        for number in range(games):
            with _visitor(browser, address) as player:
                player.visit().press("Puzzle")
                player.choose(("Easy", "Medium", "Hard")[number % 3], *options)
                times += player.page.evaluate(_PRESS_AND_WAIT, ["start", "li.row"])
        _report(f"{name} puzzle", times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "keys", "coach", "puzzles"])
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    files = build_site(installable=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(files, Path(folder))
        browser = launch(playwright)
        print("Chromium", browser.version)
        with serving_folder(folder) as address:
            parts = {
                "load": lambda: load(browser, address, files),
                "keys": lambda: keys(browser, address),
                "coach": lambda: coach(browser, address, arguments.games),
                "puzzles": lambda: puzzles(browser, address, arguments.games),
            }
            for part in arguments.parts:
                parts[part]()


if __name__ == "__main__":
    main()
