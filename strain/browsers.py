"""Whole games, the coach, records and an offline start in Chromium, Firefox and WebKit.

python -m strain.browsers [--pictures DIR] [chromium] [firefox] [webkit]
"""

import argparse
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

from strain import stories
from strain.hosting import hosted_site
from strain.visitor import Visitor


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
    with _BROWSERS[name]() as driver:
        print(name, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(1280, 860)
        with hosted_site() as address:
            visitor = Visitor(driver, address, pictures / name if pictures else None)
            held = [_holds(story, visitor) for story in stories.ONLINE]
        return all([*held, _holds(stories.offline_start, visitor)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="*", default=list(_BROWSERS))
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    arguments = parser.parse_args()
    held = [_try_browser(name, arguments.pictures) for name in arguments.browsers]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
