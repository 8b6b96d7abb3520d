import pytest


@pytest.fixture
def starter(cli, tmp_path):
    root = tmp_path / "rules"
    assert cli("init", root).returncode == 0
    return root
