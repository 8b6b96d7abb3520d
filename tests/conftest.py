import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from support.server import Server
from support.sites import BARE_SITE, REPO, build_site, run_cli, write_files

from rulebinder.content import load


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No run leans on an earlier one's work, or fills the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBINDER_CACHE", str(_shared_folder(tmp_path_factory) / "cache"))
        yield


def _shared_folder(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture
def make_site(tmp_path_factory):
    return lambda files: write_files(tmp_path_factory.mktemp("root"), BARE_SITE | files)


@pytest.fixture
def starter(cli, tmp_path):
    root = tmp_path / "rules"
    assert cli("init", root).returncode == 0
    return root


@pytest.fixture(scope="session")
def cli():
    return run_cli


@pytest.fixture(scope="session")
def build():
    return build_site


@pytest.fixture
def serve():
    servers = []

    def start(site_dir):
        servers.append(Server(site_dir))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives a folder that `fill(folder)` has filled, once for all the workers of a run."""
    shared = _shared_folder(tmp_path_factory)

    def made(name, fill):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                draft = tmp_path_factory.mktemp(name)
                fill(draft)
                shutil.move(draft, shared / name)
        return shared / name

    return made


@pytest.fixture(scope="session")
def shipped():
    return load(REPO)


@pytest.fixture(scope="session")
def shipped_site(made_once):
    built = os.environ.get("RB_SITE")
    return Path(built) if built else made_once("shipped", lambda folder: build_site(REPO, folder))
