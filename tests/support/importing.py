"""Importing files as a GM does, and reading the result as `check` does."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from rulebinder.content import load
from support.sites import BARE_SITE, run_cli, write_files

# One grey pixel.
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636800000082008177cd72b60000000049454e44ae426082"
)


class Site:
    def __init__(self, folder):
        self.root, self.inbox = write_files(folder / "site", BARE_SITE), folder / "inbox"
        (self.root / "content").mkdir()
        self.report = ""

    def run(self, files, *flags, game="g"):
        """Saves the files, and imports each one at the top of the inbox that they name."""
        write_files(self.inbox, files)
        paths = dict.fromkeys(f"../inbox/{name.partition('/')[0]}" for name in files)
        done = run_cli("import", *paths, *(["--game", game] if game else []), *flags, cwd=self.root)
        self.report = " ".join((done.stdout + done.stderr).replace("../inbox/", "").split())
        return done.returncode

    def take(self, files, *flags, game="g"):
        """Gives each entry's data by its kind and slug."""
        assert self.run(files, *flags, game=game) == 0, self.report
        return self.entries()

    def refuse(self, files, *flags, game="g"):
        before = self.snapshot()
        assert self.run(files, *flags, game=game) == 1, self.report
        assert self.snapshot() == before
        return self.report

    def entries(self):
        self.catalog = load(self.root)
        assert [each.message for each in self.catalog.problems] == []
        return {
            key.partition("/")[2]: _stripped(self.catalog.written(entry))
            for key, entry in self.catalog.entries.items()
        }

    @property
    def game(self):
        return _stripped(self.catalog.written(self.catalog.games["g"]))

    def fields(self, kind):
        return {each.key: each.schema for each in self.catalog.games["g"].kinds[kind].fields}

    def text(self, path):
        return (self.root / path).read_bytes().decode()

    def edit(self, path, old, new):
        assert old in self.text(path)
        (self.root / path).write_bytes(self.text(path).replace(old, new).encode())

    def snapshot(self):
        paths = self.root.rglob("*")
        return {p.relative_to(self.root).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def _stripped(value):
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return list(map(_stripped, value))
    if isinstance(value, dict):
        return {key: _stripped(part) for key, part in value.items()}
    return value


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_json(rows):
    return json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]])


def as_xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([cell if cell != "" else None for cell in row])
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def as_zip(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def as_ods(sheets):
    """A cell that starts with "<" is XML."""

    def cell(value):
        if str(value).startswith("<table:"):
            return value
        sort = "string" if isinstance(value, str) else f'float" office:value="{value}'
        words = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
        return f'<table:table-cell office:value-type="{sort}">{words}</table:table-cell>'

    def table(name, rows):
        lines = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{"".join(lines)}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = "".join(table(*each) for each in sheets.items())
    content = f"<office:document-content {spaces}><office:body><office:spreadsheet>{body}</office:spreadsheet></office:body></office:document-content>"
    return as_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )
