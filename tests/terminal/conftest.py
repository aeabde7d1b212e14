import pytest

from tests.terminal.process import Terminal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The records' folder, on a device that has never played."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("LANGUAGE", "en")
    for name in ("NO_COLOR", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data" / "codebreaker"


@pytest.fixture
def terminal():
    """Starts the installed command in a pseudo-terminal."""
    started = []

    def start(*args, **options):
        started.append(Terminal(*args, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
