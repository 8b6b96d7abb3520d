import pytest


@pytest.fixture
def build():
    pytest.fail("A test that builds a site belongs in tests/build.")


@pytest.fixture
def shipped_site(build):
    """It is a build too."""
