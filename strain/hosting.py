"""The output of `codebreaker site`, on loopback, as an ordinary static host would serve it."""

import gzip
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from tests.support.browser import serving_folder


class _Compressing(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if not Path(self.directory).exists():  # the host is gone, but this connection was open
            self.close_connection = True
            return
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        content = gzip.compress(path.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        # So that what works offline owes nothing to the browser's own cache.
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass


def publish(folder: Path, python: str = sys.executable) -> None:
    command = [python, "-B", "-m", "codebreaker", "site", str(folder)]
    subprocess.run(command, check=True, capture_output=True)


@contextmanager
def hosted_site(python: str = sys.executable) -> Iterator[str]:
    """The site's address. Nothing answers there once the block is left."""
    with tempfile.TemporaryDirectory() as root:
        publish(Path(root, "game"), python)
        with serving_folder(root, _Compressing) as address:
            yield address + "game/"
