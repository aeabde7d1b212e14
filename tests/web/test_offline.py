"""The output of `codebreaker site`, under a sub-path of a plain static server."""

from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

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
        # Chromium can stall a visit that begins just as one worker hands over to the next.
        alone = players(beside=playing, at=address)
        (tmp_path / "favicon.ico").touch()
        alone.page.goto(root)
        alone.wait_until("""(await navigator.serviceWorker.getRegistrations())
            .every(({waiting, active}) => !waiting && active.state === "activated")""")
        alone.visit()
        alone.wait_until(f"!(await caches.keys()).join().includes('{old}')")


def test_a_file_that_fails_is_told_of_and_fetched_again(players, folder, tmp_path):
    failing, asked = ["kernel.wasm"], []

    class Flaky(SimpleHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path.rpartition("/")[2])
            self.send_error(503) if asked[-1] in failing else super().do_GET()

    with serving_folder(tmp_path, Flaky) as root:
        player = players(at=root + "games/code%20breaker/").visit()
        sign = player.page.get_by_text("not stored for offline play")
        expect(sign).to_be_in_viewport(timeout=20_000)
        failing.clear()
        player.page.evaluate("dispatchEvent(new Event('online'))")
        player.wait_until(CONTROLLED)
        expect(sign).to_have_count(0)
    assert asked.count("coach.bin") == 1


def test_a_neighbours_cache_is_not_used(players, folder, tmp_path):
    with serving_folder(tmp_path) as root:
        player = players(at=root + "games/code%20breaker/")
        player.page.goto(player.address + "manifest.json")
        player.page.evaluate(
            "caches.open('neighbour').then((cache) => cache.put('.', new Response('stale')))"
        )
        player.visit().wait_until(CONTROLLED)
        assert "Codebreaker" in player.page.evaluate("fetch('.').then((got) => got.text())")
        player.errors[:] = [error for error in player.errors if "404" not in error]  # favicon.ico
