"""A game's history, as its players read it."""

import lxml.html
import pytest
from support.repository import CONDITIONS, FILES, LOCK, TEST, commit, git

from rulebinder.content import load
from rulebinder.history.revisions import history_problems
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.changes import changes_page


@pytest.fixture
def root(make_site):
    return commit(make_site(FILES), "Start")


def lines(root, game="g"):
    """The page's headings, less their dates, and its items."""
    catalog = load(root)
    page = lxml.html.fromstring(changes_page(Renderer(catalog), catalog.games[game]).body)
    for date in page.xpath("//time"):
        date.drop_tree()
    return [" ".join(each.text_content().split()) for each in page.xpath("//h2 | //li")]


def reworded(word):
    return {LOCK: FILES[LOCK].replace("stiff", word)}


@pytest.mark.parametrize(
    ("on_branch", "merge", "heading"),
    [
        ("Fix", "Merge pull request #12 from ann/patch-1\n\nOil the lock", "Oil the lock"),
        ("Oil the lock", "Merge branch 'locks'", "Oil the lock"),
        ("Fix", "Oil the lock (#12)", "Oil the lock"),
        (
            "Update lock.yaml",
            "Merge pull request #12 from a/b\n\nUpdate lock.yaml",
            "Changes to the rules",
        ),
    ],
)
def test_a_merge_goes_by_what_its_author_said(root, on_branch, merge, heading):
    git(root, "switch", "-qc", "locks")
    commit(root, on_branch, reworded("oiled"))
    git(root, "switch", "-q", "main")
    git(root, "merge", "-q", "--no-ff", "-m", merge, "locks")
    assert lines(root) == [heading, "Text: You work on a stiff oiled lock."]


def test_fields_go_by_their_labels_and_notation_by_its_words(root):
    game = FILES["content/g/game.yaml"] + "  str_mod: {name: Strength bonus, formula: skill + 1}"
    entry = (
        "name: Shove\ntext: Push [[=push_ft]] feet.\nnumbers: {push_ft: 5}\n"
        "effects: [{to: str_mod, add: 5}]\nrequires: [{value: str_mod, min: 5}]\n"
        "rolls: {big_one: {name: Heave, roll: str_mod, outcomes: {0+: {hold: 5}}}}\n"
        "examples: [{given: {skill: 5}, expect: {total: 5}}]"
    )
    files = {"content/g/game.yaml": game, "content/g/move/shove.yaml": entry}
    commit(root, "Add", files)
    commit(root, "Tune", {k: v.replace("5", "6").replace("+ 1", "+ 2") for k, v in files.items()})
    assert lines(root)[:7] == [
        "Tune",
        "Strength bonus: Skill + 1 2",
        "Text: Push 5 6 feet.",
        "Push ft: 5 6",
        "Effects: Strength bonus +5 +6",
        "Requires: Strength bonus 5 6 or more",
        "Heave, outcome 0+, picks to hold: 5 6",
    ]


def test_history_follows_a_game_that_is_renamed_and_a_site_that_is_moved(root):
    commit(root, "Oil it", reworded("oiled"))
    git(root, "mv", "content/g", "content/heist")
    commit(root, "Rename the game")
    commit(root, "Rust it", {LOCK.replace("/g/", "/heist/"): reworded("rusty")[LOCK]})
    (root / "rules").mkdir()
    git(root, "mv", "content", "rules/content")
    commit(root, "Move the site")
    assert lines(root / "rules", "heist") == [
        "Rust it",
        "Text: You work on a oiled rusty lock.",
        "Oil it",
        "Text: You work on a stiff oiled lock.",
    ]


def test_history_that_git_refuses_or_lacks_gets_a_warning(root, make_site, monkeypatch, tmp_path):
    assert history_problems(root) == history_problems(make_site(FILES)) == []
    commit(root, "Oil it", reworded("oiled"))
    git(tmp_path, "clone", "-q", "--depth=1", root.as_uri(), "shallow")
    assert "--unshallow" in history_problems(tmp_path / "shallow")[0].remedy
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "none"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    (problem,) = history_problems(root)
    assert "dubious ownership" in problem.message and "safe.directory" in problem.remedy


def test_a_condition_is_given_in_words(root):
    commit(commit(root, "Add", {TEST: CONDITIONS}), "Ease", {TEST: CONDITIONS.replace("5", "4")})
    said = " ".join(lines(root))
    assert "Outcome Hit, if" in said and "the highest die is" in said and "hand" not in said
