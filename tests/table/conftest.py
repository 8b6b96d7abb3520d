from functools import partial

import pytest
from support.server import Server
from support.sites import BARE_SITE, build_site, write_files
from table.sample import SAMPLE

EMBEDS = "# Kit\n\n{{ entries('derelicts/gadget') }}\n\n{{ entries('derelicts/feat') }}\n"


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    files = BARE_SITE | SAMPLE | {"docs/kit.md": EMBEDS}
    return build_site(write_files(tmp_path_factory.mktemp("sample"), files))


@pytest.fixture(scope="session")
def sample(sample_site):
    server = Server(sample_site)
    yield server.url
    server.stop()


@pytest.fixture
def online_page(new_page):
    """Opens pages that do not spend the test's time on saving the site."""
    return partial(new_page, service_workers="block")


@pytest.fixture
def page(online_page):
    return online_page()
