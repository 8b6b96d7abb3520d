"""What changed, on the site and on paper."""

import pytest
from pypdf import PdfReader
from support.repository import FILES, LOCK, commit, git
from support.sites import BARE_SITE


@pytest.fixture
def root(make_site):
    return commit(make_site(FILES), "Start")


def test_readers_see_history_and_a_shallow_clone_still_builds(build, root, tmp_path):
    commit(root, "Ease <locks>", {LOCK: FILES[LOCK].replace("+ skill", "+ skill + 1")})
    page = (build(root) / "g/changes/index.html").read_text("utf-8")
    assert (
        "Ease &lt;locks&gt;" in page and "<ins>+ 1</ins>" in page and "20+ at +3: 20% → 25%" in page
    )
    git(tmp_path, "clone", "-q", "--depth=1", root.as_uri(), "shallow")
    assert "No changes are on record." in (
        build(tmp_path / "shallow") / "g/changes/index.html"
    ).read_text("utf-8")


def test_print_since_gives_only_the_changed_cards(cli, root):
    assert "no PDF" in cli("print", "cards", "--since", "HEAD", "-o", "c.pdf", cwd=root).stdout
    commit(root, "Edit", {LOCK: FILES[LOCK].replace("stiff", "old")})
    assert cli("print", "cards", "--since", "HEAD~1", "-o", "c.pdf", cwd=root).returncode == 0
    text = "".join(page.extract_text() for page in PdfReader(root / "c.pdf").pages)
    assert "old lock" in text and "Bully" not in text
    assert git(root, "rev-parse", "HEAD")[:8] in text


def test_edit_links_lead_into_the_sites_own_folder(build, tmp_path):
    config = {"mkdocs.yml": f"{BARE_SITE['mkdocs.yml']}repo_url: https://github.com/us/all"}
    files = {f"our rules/{name}": text for name, text in (BARE_SITE | FILES | config).items()}
    page = build(commit(tmp_path, "Start", files) / "our rules") / "g/move/lock/index.html"
    assert f'"https://github.com/us/all/edit/main/our%20rules/{LOCK}"' in page.read_text("utf-8")


def test_a_build_says_when_it_lacks_history(cli, root, tmp_path):
    git(tmp_path, "clone", "-q", "--depth=1", commit(root, "Add", {"a": ""}).as_uri(), "shallow")
    done = cli("build", "--no-pdf", cwd=tmp_path / "shallow")
    assert done.returncode == 0 and "lack their history" in done.stderr
