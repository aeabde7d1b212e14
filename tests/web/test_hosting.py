"""`codebreaker web` and `codebreaker site`."""

import errno
import http.client
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from codebreaker import InputError
from codebreaker.web.publish import write_site
from codebreaker.web.server import SiteServer

COMMAND = [sys.executable, "-m", "codebreaker"]
OLD = {"index.html": b"old", "app-1/a.js": b"a"}
NEW = {"index.html": b"new", "app-2/a.js": b"b"}


def run(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/?x=1", 200),
        ("HEAD", "/licences.txt", 200),
        ("GET", "/../pyproject.toml", 404),
        ("GET", "/pyproject.toml", 404),
        ("GET", "/service-worker.js", 404),
        ("POST", "/", 501),
    ],
)
def test_the_server_has_the_sites_files_only(address, method, path, status):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request(method, path)
    assert connection.getresponse().status == status
    connection.close()


def test_the_server_binds_to_loopback():
    with SiteServer({}, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_second_start_finds_the_first_and_ctrl_c_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "web", "--port=0", "--no-open"], **pipes) as first:
        address = first.stdout.readline()
        second = run("web", "--no-open", "--port", urlsplit(address.strip()).port)
        first.send_signal(signal.SIGINT)
        assert (second.returncode, second.stdout) == (0, address)
        assert (first.wait(), first.stderr.read().strip()) == (130, "Press Ctrl-C to stop.")


def test_a_port_that_another_program_has():
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = run("web", "--no-open", "--port", other.getsockname()[1])
    assert (done.returncode, done.stdout) == (2, "")
    assert "in use by another program" in done.stderr


def test_site_refuses_a_folder_of_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for target, reason in ((tmp_path, "other files"), (tmp_path / "index.html", "not a folder")):
        done = run("site", target)
        assert (done.returncode, reason in done.stderr) == (2, True)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_site_replaces_an_earlier_site_and_keeps_what_was_added(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_site(OLD, tmp_path)
    (tmp_path / "CNAME").touch()
    write_site(NEW, tmp_path)
    assert contents(tmp_path).keys() == {*NEW, ".nojekyll", "CNAME", "codebreaker-site.json"}


def test_site_does_not_overwrite_an_edit(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_text("edited")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="changed by hand"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("room", range(len(NEW) + 1))
@pytest.mark.parametrize("earlier", [False, True])
def test_site_on_a_full_disk_changes_nothing(tmp_path, monkeypatch, earlier, room):
    folder = tmp_path / "new" / "site"
    if earlier:
        write_site(OLD, folder)
    before = sorted(tmp_path.rglob("*")), contents(tmp_path)
    write, fitting = Path.write_bytes, iter(range(room))

    def fill(path, content):
        if next(fitting, None) is None:
            write(path, content[:1])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill)
        with pytest.raises(InputError, match="No space left"):
            write_site(NEW, folder)
    assert (sorted(tmp_path.rglob("*")), contents(tmp_path)) == before
    write_site(NEW, folder)
    assert contents(folder).keys() == {*NEW, "codebreaker-site.json"}


def test_a_shared_link_has_a_title_a_line_and_a_picture(tmp_path):
    assert run("site", tmp_path, "--address", "https://example.org/game").returncode == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    found = re.findall(r'<meta content="([^"]+)" property="og:(\w+)">', page)
    preview = {name: text for text, name in found}
    assert preview["title"] == "Codebreaker"
    assert preview["description"].startswith("Crack a hidden code")
    assert preview["image"] == "https://example.org/game/preview.png"
    assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_site_refuses_what_is_no_address(tmp_path):
    done = run("site", tmp_path, "--address", "example.org")
    assert (done.returncode, "such as https://" in done.stderr) == (2, True)
    assert contents(tmp_path) == {}
