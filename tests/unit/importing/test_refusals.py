"""A bad file gets a message with its place, and nothing is written."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.importing import as_ods, as_xlsx, as_zip
from support.sites import write_files

from rulebinder.importing import limits

GOOD = {"gear.csv": "Name,Cost\nRope,1\n"}
FAR = '<table:table-cell table:number-columns-repeated="99999999" office:value-type="string"><text:p>x</text:p></table:table-cell>'
BAD = [
    ("a.csv", "Name\nOk\nCafé\n".encode("cp1252"), 'a.csv, line 3: this file is not saved as UTF-8 In Excel, save it as "CSV UTF-8"'),
    ("a.csv", 'Name,Text\nA,b\nC,"open\nD,e\n', "a.csv, row 3: the quotes in this row do not pair up"),
    ("a.csv", "Name,Text\nA,b\nC,one, two\nD,e\n", "a.csv, row 3: this row has 3 cells, but the header has 2"),
    ("a.csv", "", "a.csv: this has no rows"),
    ("a.csv", "Name,Text\n", "a.csv: this has no rows"),
    ("a.csv", f"Name,Cost\n{'n' * 201},1\n", "a.csv, row 2: "),
    ("a.csv", "Name\n" + "x\n" * limits.ROWS, "a.csv, row 20001: this passes the limit of 20,000 rows"),
    ("a.csv", "Name,Text\nA," + "x" * 100_001, "a.csv, row 2: a cell here passes the limit of 100,000"),
    ("a.csv", "Name,Requires\nA,B\nB,A\n", "a.csv, row 2 (content/g/a/a.yaml): these requirements go round"),
    ("a.csv", as_xlsx({"S": [["x"]]}), "a.csv: this is not plain text"),
    ("a.xlsx", "Name,Text\n", "a.xlsx: this cannot be read as .xlsx"),
    ("a.xlsx", as_zip({"x": "y"}), "a.xlsx: this cannot be read as .xlsx"),
    ("a.xlsx", as_xlsx({"S": [["x"]]})[:-900], "a.xlsx: this cannot be read as .xlsx"),
    ("a.xlsx", as_xlsx({"S": [["x"]]}, lambda book: book.active.cell(1_048_576, 16_384, 1)), "row 1048576: this passes the limit of 20,000 rows"),
    ("a.ods", as_ods({"S": [[FAR]]}), "row 1: this passes the limit of 500 columns"),
    ("a.docx", as_zip({"word/document.xml": "<a"}), "a.docx: this cannot be read as .docx"),
    ("a.doc", "x", "a.doc: this sort of file cannot be imported Open it, and save it as .docx."),
    ("a.json", '[\n{"name": "A"},\n]', "a.json, line 2: JSON allows no comma after the last item"),
    ("a.json", '[{"name": "A", "x": 1, "x": 2}]', 'starts "A": "x" is given twice'),
    ("a.json", '[{"name": "A"}, 3]', 'a.json, record 2: "3" is no record'),
    ("a.json", json.dumps({"title": "T", "rules": {"a": {"b": {"c": 1}}}}), "a.json: this file is not a list of records"),
    ("a.json", "[" * 5_000 + "]" * 5_000, "nested deeper than the limit of 30"),
    ("a.yaml", "- name: A\n  name: B\n", 'a.yaml, line 2: "name" is given twice'),
    ("a.yaml", "- !!python/object/apply:os.system [ls]\n", "a.yaml, line 1: "),
    ("a.md", "---\ntitle: a: b\n---\nText\n", "a.md, line 2: "),
    ("a.md", " \n", "a.md: this has no rows or text"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "content", "said"), BAD, ids=range(len(BAD)))
def test_one_bad_file_stops_them_all(site, name, content, said):
    assert said in site.refuse(GOOD | {name: content})
    assert site.report.endswith("Nothing was written.")


def test_sizes_past_the_limits_are_refused(site):
    with zipfile.ZipFile(
        bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/a.xml", bytes(limits.UNPACKED_BYTES + 1))
    for name in ("a.xlsx", "a.ods", "a.docx"):
        assert "unpacked, this is larger than the limit" in site.refuse({name: bomb.getvalue()})
    assert "the limit of 30,000,000 bytes" in site.refuse({"a.md": bytes(limits.FILE_BYTES + 1)})


def test_a_write_that_fails_is_undone(site, monkeypatch):
    site.take(GOOD)
    write = Path.write_bytes

    def failing(path, raw):
        if path.is_relative_to(site.root) and "imported" in path.name:
            raise OSError(28, "No space left on device")
        return write(path, raw)

    monkeypatch.setattr(Path, "write_bytes", failing)
    more = {"gear.csv": "Name,Cost\nRope,2\nLamp,3\n", "herbs.csv": "Name,Doses\nRue,1\n"}
    assert "No space left" in site.refuse(more)


def test_nothing_is_written_through_a_link_to_outside(site, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (site.root / "content/g").symlink_to(tmp_path / "elsewhere")
    assert "outside the site" in site.refuse(GOOD)
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_mistake_elsewhere_is_no_bar_but_one_in_the_way_is(site):
    site.take(GOOD)
    write_files(site.root, {"content/g/rule/x.yaml": "name: X\ntext: See [[Gone]].\n"})
    assert site.run({"gear.csv": "Name,Cost\nRope,2\n"}) == 0
    site.edit("content/g/gear/rope.yaml", "cost:", "cots:")
    assert "rope.yaml: this file has a mistake" in site.refuse(GOOD)


def test_the_record_of_imports_has_a_version(site):
    site.take(GOOD)
    site.edit("content/g/.imported.json", '"format": 1', '"format": 2')
    assert "Upgrade Rulebinder" in site.refuse(GOOD)
    site.edit("content/g/.imported.json", '"format": 2', "<<<<<<< HEAD")
    assert "damaged" in site.refuse(GOOD)


def test_a_file_needs_a_game(site):
    assert "Add --game" in site.refuse(GOOD, game=None)
    assert "cannot be a game's address" in site.refuse(GOOD, game="api")


def test_other_commands_do_not_load_the_readers():
    code = "import sys, rulebinder.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "rulebinder.cli.import" in loaded.stdout.split()
    assert not {"mammoth", "python_calamine", "rulebinder.importing.run"} & {*loaded.stdout.split()}


def test_a_file_that_the_site_cannot_place_is_not_written_over(site):
    write_files(
        site.root, {"content/g/game.yaml": "name: G", "content/g/feet/toe.yaml": "name: Mine"}
    )
    assert "toe.yaml: this file is in the way" in site.refuse(
        {"a.csv": "Name\nToe\n"}, "--kind", "feet"
    )


def test_a_die_too_large_for_a_table_is_a_wrong_call(site):
    assert site.run({"names.csv": "Al\nBo\n"}, "--die", "9999d9999") == 2
