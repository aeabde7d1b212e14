"""The output of `codebreaker site`, under a sub-path of a plain static server."""

import pytest

from codebreaker.web import site
from codebreaker.web.publish import write_site
from tests.support.browser import serving_folder

CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
def folder(tmp_path):
    write_site(site.build_site(installable=True), tmp_path / "games" / "code breaker")
    return tmp_path / "games" / "code breaker"


def release(player):
    return player.page.evaluate("document.documentElement.dataset.release")


def test_after_one_visit_it_plays_and_hints_with_no_network(players, folder, tmp_path):
    with serving_folder(tmp_path) as root:
        player = players(at=root + "games/code%20breaker/").visit()
        player.wait_until(CONTROLLED)
        devtools = player.page.context.new_cdp_session(player.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        devtools.send("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    player.page.reload()
    player.ready().visit("index.html?from=friend#seed=abc").enter("1122")
    player.press("Hint", "Use the coach", "Tell me more", "Show the best guess")
    player.sees("The best guess")
    player.enter("2142")
    player.sees("Cracked in 2 guesses")


def test_a_new_release_waits_for_the_next_start_and_mixes_no_files(
    players, folder, tmp_path, monkeypatch
):
    with serving_folder(tmp_path) as root:
        address = root + "games/code%20breaker/"
        playing = players(at=address).visit("#seed=abc")
        playing.wait_until(CONTROLLED)
        playing.enter("1122")
        old = release(playing)

        assets = site._assets() | {"coach.bin": b"{}"}  # a coach that the old page cannot use
        monkeypatch.setattr(site, "_assets", lambda: assets)
        write_site(site.build_site(installable=True), folder)
        assert not (folder / f"app-{old}").exists()
        reopened = players(beside=playing, at=address).visit()
        assert release(reopened) == old
        reopened.wait_until(f"!(await (await fetch('.')).text()).includes('{old}')")
        reopened.page.reload()
        assert release(reopened.ready()) != old

        playing.page.context.new_cdp_session(playing.page).send("Network.clearBrowserCache")
        playing.press("Hint", "Use the coach")
        playing.sees("A nudge")
        assert (release(playing), playing.rows().count()) == (old, 1)

        playing.page.close()
        reopened.page.close()
        alone = players(beside=playing, at=address).visit()
        alone.wait_until(f"!(await caches.keys()).join().includes('{old}')")
