import pytest

from codebreaker.language import installed
from tests.language.made_up import right_to_left
from tools import build_languages, catalogues


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    real = [catalogues.read(language) for language in catalogues.languages()]
    build_languages.write([*real, right_to_left()], folder)
    return folder


@pytest.fixture
def languages(compiled, monkeypatch, tmp_path):
    """Every catalogue and the made-up one are installed, on a device that has never played."""
    monkeypatch.setattr(installed, "FOLDER", compiled)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return compiled
