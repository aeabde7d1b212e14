"""Whole games, the coach, records and an offline start in Chromium, Firefox and WebKit.

python -m strain.browsers [--pictures DIR] [chromium] [firefox] [webkit]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from codebreaker import Rules, score
from codebreaker.game.seeds import secret_for
from strain.hosting import hosted_site
from strain.visitor import ENTER, ESCAPE, Visitor


def _program(name: str) -> str:
    """Given a path, Selenium downloads nothing."""
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH: see docs/strain.md.")


def _chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = _program(os.environ.get("CHROMIUM", "chromium"))
    for flag in ("--headless", "--no-sandbox", "--no-proxy-server"):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


@contextmanager
def _webkit() -> Iterator[WebDriver]:
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            assert display.stdout
            environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


_BROWSERS: dict[str, Any] = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}


def classic_game(visitor: Visitor) -> None:
    visitor.visit()
    visitor.picture("home")
    visitor.visit("#seed=abc")
    visitor.enter("1122")
    visitor.press("3 Yellow", "4 Green", "5 Pink", "6 Sky")
    visitor.type(ENTER)
    visitor.sees("Guess 3 of 12")
    visitor.press("Pause", "Resume", "Notes")
    visitor.picture("board")
    visitor.press("2 Blue", "1 Red", "4 Green", "2 Blue", "Submit guess")
    visitor.sees("Cracked in 3 guesses")
    visitor.sees("Seed abc")  # the countdown opens the result
    visitor.picture("result")
    visitor.press("Copy summary")
    visitor.sees("Copied.")


def analysis(visitor: Visitor) -> None:
    visitor.visit("#seed=abc")
    visitor.enter("1122", "3456", "2142")
    visitor.press("Continue", "Analyse game")
    visitor.finds("[aria-label='Codes left: 1,296, then 32, then 24, then 1']")
    visitor.finds(".card:last-child .review")
    visitor.picture("analysis")


def lost_game(visitor: Visitor) -> None:
    visitor.visit("#seed=abc")
    visitor.enter(*["3333"] * 12)
    visitor.sees("Out of guesses")


def typed_game(visitor: Visitor) -> None:
    visitor.visit("#preset=5.10&seed=abc")
    visitor.enter("A b c d e")
    visitor.sees("Guess 1: abcde 2,1")
    visitor.picture("typed")
    visitor.enter("ajgce")
    visitor.sees("Cracked in 2 guesses")


def two_players(visitor: Visitor) -> None:
    visitor.visit()
    visitor.press("Customise this game", "Two players")
    visitor.picture("customise")
    visitor.press("Start game")
    for guesses, onward in ((["5555", "1234"], "Next player"), (["1234"], "Continue")):
        visitor.type("1234")
        visitor.press("Lock code", "Ready")
        visitor.enter(*guesses)
        visitor.press(onward)
    visitor.sees("Player 1 wins")


def hint(visitor: Visitor) -> None:
    """On the largest board, the best guess must be the command line's."""
    visitor.visit("#seed=abc&positions=6&symbols=8")
    visitor.enter("112345")
    visitor.press("Hint", "Use the coach", "Tell me more", "Show the best guess")
    board = ["--positions=6", "--symbols=8"]
    game = [sys.executable, "-m", "codebreaker"]
    secret = secret_for(Rules(6, 8), "abc")
    counts = score(secret, "112345")
    clue = f"112345={counts.exact},{counts.misplaced}"
    best = json.loads(subprocess.check_output([*game, "solve", "--json", *board, clue]))["best"]
    visitor.sees(f"Use {best}")
    visitor.picture("hint")
    visitor.enter(secret)
    visitor.sees("Cracked in 2 guesses")


def dialogs(visitor: Visitor) -> None:
    """A browser lets a page refuse one Escape, but not two in a row."""
    visitor.visit()
    visitor.press("Settings", "Records", "Erase device scores")
    for title in ("Import records", "Aids from the coach"):
        visitor.type(ESCAPE)
        visitor.sees(title)
    visitor.picture("settings")
    visitor.type(ESCAPE)
    visitor.press("Quick play")
    visitor.sees("Guess 1 of 12")


def reloaded_form(visitor: Visitor) -> None:
    """Firefox fills a form in again after a reload, and tells nobody."""
    visitor.visit()
    visitor.press("Customise this game", "Two players")
    visitor.reload()
    visitor.press("Customise this game")
    shows_two = visitor.until("[document.getElementById('home-players-2').checked]")[0]
    visitor.press("Start game")
    visitor.sees("Player 1 sets" if shows_two else "Guess 1 of 12")


def records(visitor: Visitor) -> None:
    visitor.visit()
    visitor.press("Settings", "Save my bests on this device", "Close")
    visitor.visit("#seed=abc")
    visitor.enter("2142")
    visitor.visit()
    visitor.press("Records")
    visitor.sees("1 played, 100% won")
    visitor.picture("records")


def offline_start(visitor: Visitor) -> None:
    hint(visitor)


def _holds(story: Callable[[Visitor], None], visitor: Visitor) -> bool:
    try:
        story(visitor)
        visitor.check_no_errors()
    except (AssertionError, WebDriverException):
        print(f"  FAILED  {story.__name__}\n{traceback.format_exc()}", flush=True)
        visitor.picture(f"failed-{story.__name__}")
        return False
    print(f"  ok      {story.__name__}", flush=True)
    return True


def _try_browser(name: str, pictures: Path | None) -> bool:
    stories = (classic_game, lost_game, typed_game, two_players, hint, analysis)
    chores = (dialogs, reloaded_form, records, kept_for_offline)
    with _BROWSERS[name]() as driver:
        print(name, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(1280, 860)
        with hosted_site() as address:
            visitor = Visitor(driver, address, pictures / name if pictures else None)
            held = [_holds(story, visitor) for story in (*stories, *chores)]
        return all([*held, _holds(offline_start, visitor)])


def kept_for_offline(visitor: Visitor) -> None:
    visitor.until("navigator.serviceWorker.controller?.state === 'activated'")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="*", default=list(_BROWSERS))
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    arguments = parser.parse_args()
    held = [_try_browser(name, arguments.pictures) for name in arguments.browsers]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
