"""Every screen: axe-core, a sound layout, large targets, and focus somewhere."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

LAYOUT_FAULTS = (Path(__file__).parents[1] / "support" / "layout.js").read_text(encoding="utf-8")
SIZES = [(320, 568, ""), (360, 640, "200%"), (390, 844, ""), (844, 390, ""), (1440, 900, "")]
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, summary")]
    .filter((target) => target.checkVisibility())
    .filter(({offsetWidth, offsetHeight}) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((target) => target.id)"""


def solo(player):
    player.visit().page.keyboard.press("Tab")
    yield "home"
    player.customise(("Positions", "6"), ("Colours", "8"), seed="abc")
    yield "customise"
    for name in ("How to play", "About", "Records", "Settings", "Rate this game"):
        player.press(name)
        if name.startswith("Rate"):
            player.press("3 stars")
        yield name
        player.press("Close")
    player.prefer("Save my bests on this device")
    player.prefer("Continue automatically", on=False)
    player.press("Start game")
    yield "empty board"
    player.enter("123456", "781234", "12")
    yield "refusal"
    player.press("Hold this peg for the next row", "Notes", "1 Red: no note", "Hint")
    yield "consent"
    player.press("Use the coach", "Tell me more")
    player.prefer("Show codes left")
    player.sees("codes left")
    yield "hint, notes and codes left"
    player.press("Pause")
    yield "pause"
    player.press("Resume", "Give up", "Give up")
    yield "review"
    player.press("Continue", "Copy summary")
    yield "result"
    player.press("Challenge a friend")
    yield "challenge"
    player.press("Close", "Analyse game")
    player.sees("each out of 100")
    yield "analysis"
    player.visit("#seed=abc").enter("2142")
    yield "win"
    player.press("Settings", "Records")
    yield "statistics"


def others(player):
    player.visit("#seed=?").page.keyboard.press("Tab")
    yield "bad link"
    player.press("Free play")
    yield "puzzle choice"
    player.press("Start puzzle")
    player.sees("the one code that fits all")
    player.press("Hint")
    yield "puzzle"
    player.press("Give up", "Give up")
    yield "worked solution"
    player.press("Home", "Break my code", "Change board")
    player.choose(("Positions", "6"))
    player.press("Start")
    player.sees("Think of a code")
    yield "break my code"
    for _ in range(2):
        player.press("Change guess")
        yield "replacing a guess"
        player.enter("123456", "10" if player.rows().count() else "20")
        player.sees("left")
    player.sees("No code fits")
    yield "conflict"
    player.press("Reset", "Reset")
    player.customise("Bulls and Cows", "Two players")
    player.press("Start game")
    yield "setting"
    player.enter("0123")
    yield "handoff"
    player.press("Ready")
    player.enter("3210")
    player.press("Notes")
    yield "typed board"
    player.page.get_by_label("Your guess").focus()
    player.enter("0123")
    player.press("Next player")
    player.enter("4567")
    player.press("Ready", "Give up", "Give up", "Continue")
    yield "match result"


def newcomer(player):
    player.visit().press("Learn")
    player.sees("So it scores")
    yield "worked example"
    player.press("Try one")
    player.sees("Your turn")
    yield "scoring"
    player.press("Lessons", "11. Suppose", "Try one")
    player.sees("must be true")
    yield "exercise"
    player.press("Back", "Earlier dates")
    yield "calendar"
    player.press("Close", "With a friend", "Send a code")
    player.enter("1123")
    yield "link"
    player.visit("#seed=abc&beat=3").sees("A friend has a code")
    yield "greeting"


def layout_faults(page, sizes):
    """One page is resized, which is far quicker than a page for each size. It ends as it began."""
    faults = []
    for width, height, text in [*sizes, (*page.viewport_size.values(), "")]:
        page.set_viewport_size({"width": width, "height": height})
        faults += [(width, text, fault) for fault in page.evaluate(LAYOUT_FAULTS, text)]
    return faults


@pytest.mark.parametrize("tour", [solo, others, newcomer])
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_screen(players, tour, device):
    player = players(device, reduced_motion="reduce")
    page, faults = player.page, []
    for screen in tour(player):
        page.emulate_media(color_scheme="light")
        found = player.violations()
        page.emulate_media(color_scheme="dark")
        found += player.violations(only="color-contrast")  # nothing else changes in the dark
        found += layout_faults(page, SIZES if device is DESKTOP else [])
        if page.evaluate("document.activeElement === document.body"):
            found.append("focus is lost")
        if device is PHONE:
            found += page.evaluate(SMALL_TARGETS)
        faults += [(screen, fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_all_twelve_rows_and_the_dock_are_in_view(players, device):
    player = players(device, reduced_motion="reduce").visit("#seed=abc&positions=6&symbols=8")
    player.enter(*["123456"] * 11)
    for part in [
        *player.page.locator("#tray .row").all(),
        *player.page.locator("#dock button").all(),
    ]:
        expect(part).to_be_in_viewport(ratio=0.99)
    assert player.page.locator("#tray .row").count() == 12


def test_a_hint_and_the_notes_leave_the_rows_that_matter_in_view(players):
    player = players(PHONE, reduced_motion="reduce").visit("#seed=abc&positions=6&symbols=8")
    player.enter("112233", "445566", "778811", *["123456"] * 7)
    player.press("Notes", "Hint", "Use the coach", "Tell me more")
    expect(player.page.locator(".lit").first).to_be_visible()
    player.wait_until("""[...document.querySelectorAll(".lit, #played > :last-child, .draft")]
        .every((row) => {
            const {x, y, height} = row.getBoundingClientRect();
            const at = (down) => document.elementFromPoint(x + 60, y + down);
            return row.contains(at(3)) && row.contains(at(height - 3));
        })""")


def test_a_chosen_theme_is_worn_before_python_starts(player):
    paper = "getComputedStyle(document.body).backgroundColor"
    light = player.page.evaluate(paper)
    player.press("Settings")
    player.choose("Dark")
    dark = player.page.evaluate(paper)
    held = []
    player.page.route("**/page.bin", lambda route: held.append(route))
    player.page.reload(wait_until="domcontentloaded")
    player.wait_until(f"{paper} === {dark!r}")
    assert dark != light


def test_sound_is_off_until_it_is_turned_on(player):
    player.page.evaluate("window.tones = 0; OscillatorNode.prototype.stop = () => tones++; 0")
    player.press("Quick play", "1 Red")
    assert player.page.evaluate("tones") == 0
    player.prefer("Sound and vibration")
    player.press("2 Blue")
    assert player.page.evaluate("tones") == 1


@pytest.mark.parametrize("forced", ["none", "active"])
def test_filled_and_hollow_pegs_differ_by_more_than_hue(players, forced):
    player = players(forced_colors=forced).visit("#seed=abc")
    player.enter("1122")
    fill = "peg => getComputedStyle(peg).backgroundColor"
    exact, misplaced = (player.page.locator(f"i.{k}").first for k in ("exact", "misplaced"))
    assert misplaced.evaluate(fill) == "rgba(0, 0, 0, 0)"
    assert exact.evaluate(fill) not in (
        "rgba(0, 0, 0, 0)",
        player.page.locator(".board").evaluate(fill),
    )
