"""Getting Pyodide, with a server on loopback as its CDN."""

import shutil

import pytest

from rulebinder.site.runtime import pyodide
from rulebinder.site.runtime.pyodide import PyodideUnavailable, pyodide_folder


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    folder = shutil.copytree(pyodide_folder(), tmp_path / "mirror")
    monkeypatch.setattr(pyodide, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    return folder


def test_without_npm_it_comes_from_the_cdn_and_then_from_the_cache(mirror, serve):
    url = serve(mirror).url
    cached = pyodide_folder(cdn=url)
    wasm = (mirror / "pyodide.asm.wasm").read_bytes()
    (cached / "pyodide.asm.wasm").write_bytes(wasm[:1000])
    assert (pyodide_folder(cdn=url) / "pyodide.asm.wasm").read_bytes() == wasm
    shutil.rmtree(mirror)
    assert pyodide_folder(cdn=url) == cached


def test_a_wrong_file_is_refused_on_each_route(mirror, serve, tmp_path):
    assert pyodide_folder(mirror) == mirror
    (mirror / "pyodide.mjs").write_text("tampered")
    with pytest.raises(PyodideUnavailable, match=r"pyodide\.mjs is missing or is not"):
        pyodide_folder(mirror)
    with pytest.raises(PyodideUnavailable, match=r"(?s)pinned hash.*rollers: false"):
        pyodide_folder(cdn=serve(mirror).url)
    assert not list(tmp_path.glob("cache/*/*"))
