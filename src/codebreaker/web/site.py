"""Builds the page's files, for any static host and any sub-path."""

import hashlib
import json
from pathlib import Path
from string import Template

from codebreaker.play.screens import HomeScreen
from codebreaker.play.setup import Setup
from codebreaker.web.icons import icon_png, icon_svg
from codebreaker.web.views.home import home
from codebreaker.web.views.markup import el

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)

_WEB = Path(__file__).parent
_PACKAGE = _WEB.parent
_BUILT = (
    "micropython.js",
    "micropython.wasm",
    "idiomorph.js",
    "page.bin",
    "coach.bin",
    "kernel.wasm",
)
_STYLES = ("base", "controls", "board", "layout", "screens")
# Named in the front page, so that the browser need not discover them one import at a time.
_MODULES = (
    "main",
    "coach",
    "device",
    "effects",
    "history",
    "input",
    "paint",
    "python",
    "micropython",
)
_SERVICE_WORKER = "service-worker.js"
_ICON_SIDES = (192, 512)


def build_site(*, installable: bool) -> dict[str, bytes]:
    """The site's files by path. An installable site has a manifest and a service worker."""
    assets = _assets()
    template = (_WEB / "index.html").read_text(encoding="utf-8")
    files = {"licences.txt": (_WEB / "licences.txt").read_bytes()}
    if installable:
        files |= {f"icon-{side}.png": icon_png(side) for side in _ICON_SIDES}
        files["manifest.json"] = _manifest()
    release = _digest({**assets, **files, "index.html": template.encode()})
    folder = f"app-{release}"
    files |= {f"{folder}/{name}": content for name, content in assets.items()}
    if installable:
        facts = (
            f"const RELEASE = {json.dumps(release)};\nconst FILES = {json.dumps(list(files))};\n"
        )
        files[_SERVICE_WORKER] = facts.encode() + (_WEB / "static" / _SERVICE_WORKER).read_bytes()
    page = Template(template).substitute(
        release=f' data-release="{release}"' if installable else "",
        policy=POLICY,
        folder=folder,
        links=_links(folder, installable),
        home=home(HomeScreen(Setup(), ""), None).markup,
    )
    return files | {"index.html": page.encode()}


def _assets() -> dict[str, bytes]:
    scripts = [path for path in sorted(_WEB.glob("static/*.js")) if path.name != _SERVICE_WORKER]
    copied = [
        *scripts,
        *(_PACKAGE / "_built" / n for n in _BUILT),
        _PACKAGE / "coach" / "engine" / "book.json",
    ]
    return {path.name: path.read_bytes() for path in copied} | {
        "style.css": b"".join((_WEB / "styles" / f"{n}.css").read_bytes() for n in _STYLES),
        "icon.svg": icon_svg(),
    }


def _links(folder: str, installable: bool) -> str:
    links = [el("link", rel="modulepreload", href=f"{folder}/{name}.js") for name in _MODULES]
    for name in ("micropython.wasm", "page.bin"):
        fetched = {"as": "fetch", "crossorigin": True}
        links.append(el("link", rel="preload", href=f"{folder}/{name}", **fetched))
    if installable:
        links.append(el("link", rel="manifest", href="manifest.json"))
        links.append(el("link", rel="apple-touch-icon", href=f"icon-{_ICON_SIDES[0]}.png"))
    return "\n".join(link.markup for link in links)


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for side in _ICON_SIDES
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Codebreaker",
        "short_name": "Codebreaker",
        "description": "Crack a hidden code. It all runs on your device.",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": "#f2ece1",
        "theme_color": "#f2ece1",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]
