"""Bundles and minifies the page's scripts and style sheets. bundle.mjs says how."""

from pathlib import Path

from tools import node


def build(root: Path, out: Path) -> None:
    node.install_packages(root)
    node.run(root, "node", "tools/bundle.mjs", out)


if __name__ == "__main__":
    build(Path(), Path("src/codebreaker/_built"))
