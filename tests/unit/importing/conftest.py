import pytest
from support.importing import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
