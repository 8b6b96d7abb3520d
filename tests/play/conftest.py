import pytest


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block")
