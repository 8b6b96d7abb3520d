import pytest
from support.repository import CONDITIONS, FILES, LOCK, TEST, commit
from support.sites import write_files


@pytest.fixture
def root(make_site):
    return commit(make_site(FILES), "Start")


def diff(cli, root, files):
    commit(root, "Edit", files)
    done = cli("diff", "HEAD~1", cwd=root)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_words_odds_and_referrers(cli, root):
    report = diff(
        cli,
        root,
        {LOCK: FILES[LOCK].replace("stiff", "rusty <b>").replace("+ skill", "+ skill + 1")},
    )
    assert "You work on a ~~stiff~~ **rusty &lt;b>** lock." in report
    assert "20+ at +3: 20% -> 25%" in report
    assert "14- at +0: 70% -> 65%" in report
    assert "15-19 at" not in report
    assert "Referred to by Thief." in report


def test_a_moved_band_is_followed(cli, root):
    report = diff(cli, root, {LOCK: FILES[LOCK].replace("15-19", "15-18").replace("20+", "19+")})
    assert "20+ (now 19+) at +3: 20% -> 25%" in report


def test_a_games_value_moves_the_odds_of_entries_that_did_not_change(cli, root):
    report = diff(
        cli, root, {"content/g/game.yaml": "name: G\nvalues:\n  skill: {name: Skill, formula: 6}\n"}
    )
    assert "## Affected" in report and "20+: 10% -> 35%" in report


def test_an_entry_is_affected_by_a_figure_that_it_borrows_or_has_worked_out(cli, root):
    base = "content/g/rule/base.yaml"
    files = {
        base: "name: Base\nnumbers: {harm: 7, other: 1}",
        "content/g/feat/cut.yaml": "name: Cut\ntext: 'Deal [[=Base: harm]].'",
        "content/g/feat/jab.yaml": "name: Jab\ntext: 'Deal [[=Base: other]].'",
        "content/g/blade/axe.yaml": "name: Axe",
        "schemas/blade.schema.json": '{"properties": {"wounds": {"x-from": "profile"}}}',
        "procedures/g/profile.py": (
            "from rulebinder.play import Result, View\nTITLE = 'Profile'\n"
            "def inputs(ctx): return []\ndef view(ctx, state):\n"
            "    return View([Result('wounds', 'Wounds', 2 * ctx.rule('rule/base')['harm'])])\n"
        ),
    }
    report = diff(cli, commit(root, "Add", files), {base: files[base].replace("7", "9")})
    assert "1 changed, 2 affected." in report
    assert "From Base › harm: ~~7~~ **9**" in report and "Wounds: 14 -> 18" in report


def test_reformatting_shows_nothing(cli, root):
    same = (
        "---\r\n# Tidied.\r\nroll: 1D20+skill\r\n'name': \"Lock\"\r\n"
        "outcomes: {20 or more: {text: Great}, 15 to 19: Hit, 14 or less: Miss}\r\n"
        "text: >\r\n  You work on\r\n  a stiff lock.\r\n"
    )
    assert diff(cli, root, {LOCK: None, "content/g/move/Lock.yml": same}) == "No rules changed.\n"


@pytest.mark.parametrize("formerly", ["", "formerly: [bully]\n"])
def test_a_rename_is_flagged_unless_formerly_keeps_its_url(cli, root, formerly):
    text = FILES["content/g/feat/bully.yaml"].replace("Bully", "Brute") + formerly
    report = diff(cli, root, {"content/g/feat/bully.yaml": None, "content/g/feat/brute.yaml": text})
    assert "1 renamed." in report and "~~Bully~~ **Brute**" in report
    assert ("`/g/feat/bully/` will break" in report) == (not formerly)


def test_added_and_removed(cli, root):
    report = diff(
        cli,
        root,
        {"content/g/feat/bully.yaml": None, "content/g/rule/rest.yaml": "name: Rest\ntext: Sleep."},
    )
    assert "1 removed, 1 added." in report and "`/g/feat/bully/` will break" in report


@pytest.mark.parametrize("ref", ["nowhere", "--output=x"])
def test_an_unknown_ref_is_explained(cli, root, ref):
    done = cli("diff", "--", ref, cwd=root)
    assert done.returncode == 1 and "knows no commit" in done.stderr


def test_a_folder_outside_git_is_told_how_to_start(cli, tmp_path):
    done = cli("diff", "HEAD", cwd=write_files(tmp_path, FILES))
    assert done.returncode == 1 and '"git init"' in done.stderr and "fatal" not in done.stderr


def test_a_site_in_a_folder_of_its_repository(cli, tmp_path):
    commit(tmp_path, "Start", {f"rules/{name}": text for name, text in FILES.items()})
    write_files(tmp_path / "rules", {LOCK: FILES[LOCK].replace("stiff", "old")})
    assert "~~stiff~~ **old**" in cli("diff", "HEAD", cwd=tmp_path / "rules").stdout


def test_a_link_reads_as_its_words(cli, root):
    thief = "content/g/feat/thief.yaml"
    report = diff(cli, root, {thief: FILES[thief].replace("[[Lock]]", "[[Bully|rough]]")})
    assert "good at the ~~Lock~~ **rough** move" in report and "[" not in report
    report = diff(cli, root, {thief: FILES[thief].replace("[[Lock]]", "rough")})
    assert "good at the rough move. (only its links or emphasis changed)" in report


@pytest.mark.parametrize("broken", ["name: Brute\ntext: [", "text: No name."])
def test_an_entry_that_was_unreadable_is_not_renamed(cli, root, broken):
    path = "content/g/feat/bully.yaml"
    report = diff(cli, commit(root, "Break", {path: broken}), {path: FILES[path]})
    assert "1 changed." in report and "could not be read before" in report


def test_a_renamed_game_keeps_its_entries_edits(cli, root):
    (root / "content/g").rename(root / "content/h")
    report = diff(cli, root, {"content/h/feat/bully.yaml": "name: Bully\ntext: Shove them."})
    assert "3 renamed" in report and "**Shove them.**" in report


def test_a_changed_condition_moves_the_odds_of_the_moves_that_borrow_it(cli, root):
    files = {TEST: CONDITIONS, "content/g/move/climb.yaml": "name: Climb\nmechanic: Test"}
    report = diff(cli, commit(root, "Add", files), {TEST: CONDITIONS.replace("5", "4")})
    assert "1 changed, 1 affected." in report and "Outcomes › Hit › when" in report
    assert report.count("Hit: 55.6% -> 75%") == 2  # 1 - (4/6)², and 1 - (3/6)²
