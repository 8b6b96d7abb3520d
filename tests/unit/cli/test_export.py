import csv
import json

from support.sites import write_files

HOSTILE = "=1+1 <script>x</script> {{ 7*7 }} {#id} [a](b) *c* &amp;"


def test_csv_holds_no_formula_and_spares_other_files(cli, starter):
    entry = {"name": HOSTILE, "summary": "\t@SUM(A1)", "text": '-2 to hit,\n"Épée"', "shots": 3}
    write_files(
        starter, {"content/derelicts/weapon/x.yaml": json.dumps(entry), "mine/feat.csv": "mine"}
    )
    assert cli("export", "csv", cwd=starter).returncode == 0
    with (starter / "export/csv/weapon.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert [row[key] for key in entry] == [f"'{HOSTILE}", "'@SUM(A1)", '\'-2 to hit,\n"Épée"', "3"]

    (starter / "content/derelicts/weapon/x.yaml").unlink()
    assert cli("export", "csv", cwd=starter).returncode == 0
    assert {file.stem for file in starter.glob("export/csv/*.csv")} == {"feat", "move", "table"}
    assert cli("export", "csv", "-o", "mine", cwd=starter).returncode == 1
    assert (starter / "mine/feat.csv").read_text() == "mine"
