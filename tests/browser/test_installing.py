import os
import subprocess
import sys

import pytest
import yaml
from playwright.sync_api import expect
from support.repository import commit, git
from support.sites import REPO, write_files


def source_in(root, workflow):
    return yaml.safe_load((root / f".github/workflows/{workflow}.yml").read_bytes())["env"][
        "RULEBINDER"
    ]


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_installed_outside_the_checkout_it_makes_a_working_site(route, tmp_path, serve, page):
    def run(*words, **options):
        return subprocess.run(
            [sys.executable, *words], check=True, capture_output=True, text=True, **options
        )

    names = git(REPO, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    copy = write_files(
        tmp_path / "copy", {n: (REPO / n).read_bytes() for n in names if (REPO / n).is_file()}
    )
    source = f"git+{commit(copy, 'Copy').as_uri()}"
    if route == "wheel":
        run("-m", "build", "--wheel", "--no-isolation", cwd=copy)
        source = next(copy.glob("dist/*.whl")).as_uri()
    library, site = tmp_path / "library", tmp_path / "site"
    run(
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        library,
        source,
    )
    assert not (library / "rulebinder/stock/schemas/microlite20").exists()

    env = {**os.environ, "PYTHONPATH": str(library)}
    assert str(library) in run("-c", "import rulebinder; print(rulebinder)", env=env).stdout
    assert "local path" in run("-m", "rulebinder", "init", site, env=env).stdout
    assert source_in(site, "deploy").startswith(source)
    run("-m", "rulebinder", "build", cwd=site, env=env)
    assert (site / "site/print/derelicts-book-a4.pdf").read_bytes().startswith(b"%PDF")
    page.goto(f"{serve(site / 'site').url}derelicts/move/scout-the-wreck/")
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    expect(page.locator(".rb-roll .rb-die")).to_have_count(2)
    assert not page.failed
