"""Making the browser's bytecode under Node."""

import gzip
import io
import threading
import zipfile

import pytest
from support.sites import run_cli

from rulebinder.site.runtime import bytecode
from rulebinder.site.runtime.pyodide import pyodide_folder


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def written(folder, wait=True):
    bytecode.write_bytecode(folder, pyodide_folder(), wait)
    return (folder / bytecode.NAME).read_bytes()


def test_it_is_the_same_each_time_and_node_runs_only_for_a_missing_or_damaged_copy(
    empty_cache, tmp_path, monkeypatch
):
    first = written(tmp_path)
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(first))).namelist()
    assert {"fractions.pyc", "rulebinder/play/builder/calls.pyc"} <= set(names)
    assert not [name for name in names if name.startswith(("asyncio", "zipfile"))]

    (kept,) = (empty_cache / "work").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert written(tmp_path) == first
    monkeypatch.setenv("PATH", "")
    assert written(tmp_path) == first


@pytest.mark.parametrize("node", [None, "exit 1", "echo nonsense"])
def test_without_a_working_node_it_is_empty_and_the_reason_is_no_warning(
    empty_cache, tmp_path, monkeypatch, caplog, node
):
    if node:
        (tmp_path / "node").write_text(f"#!/bin/sh\n{node}\n", "utf-8")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(bytecode.log, "handlers", [caplog.handler])
    with caplog.at_level("INFO", bytecode.log.name):
        assert written(tmp_path) == b""
    assert "slower to start" in caplog.text
    assert {record.levelname for record in caplog.records} == {"INFO"}
    assert not empty_cache.exists()


def test_a_preview_does_not_wait_for_it(empty_cache, tmp_path, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(bytecode, "_compiled", lambda *_: released.wait(60) and {"a.pyc": b"a"})
    assert written(tmp_path, wait=False) == b""
    making = [thread for thread in threading.enumerate() if thread.name == "bytecode"]
    released.set()
    for thread in making:
        thread.join()
    assert (tmp_path / bytecode.NAME).read_bytes()


def test_check_never_makes_it(empty_cache, make_site, monkeypatch):
    monkeypatch.setattr(bytecode, "_compiled", lambda *_: pytest.fail("Node was run"))
    assert run_cli("check", cwd=make_site({"content/g/game.yaml": "name: G"})).returncode == 0
