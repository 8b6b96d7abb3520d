"""Makes a finished site installable, and able to work with its server gone."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

import typst

FORMAT = 1
HERE = Path(__file__).parent
ICON_SIZES = (192, 512)
PAPER = "#f6f1e7"

# Past either limit, a reader is asked before the site is saved.
SMALL_BYTES = 50_000_000
SMALL_FILES = 2_500

NOT_SAVED = re.compile(
    r"""
      print/.*\.pdf | api/entries\.json                   # downloads, which no page needs
    | (.*/)?\.[^/]*(/.*)? | CNAME | _headers | _redirects  # hosts keep these to themselves
    | 404\.html | sitemap\.xml\.gz | sw\.js | offline\.json
    """,
    re.VERBOSE,
)


def write_offline(site_dir: Path, site_name: str, colour: str) -> None:
    """Call it last: the worker refuses any file that changes afterwards."""
    manifest = {
        "name": site_name,
        "short_name": site_name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": PAPER,
        "icons": [_write_icon(site_dir, size) for size in ICON_SIZES],
    }
    (site_dir / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")

    files = dict(_saved_files(site_dir))
    listing = json.dumps(files, separators=(",", ":"), sort_keys=True)
    deploy = hashlib.sha256(listing.encode()).hexdigest()[:16]
    (site_dir / "sw.js").write_text(_worker(listing, deploy), encoding="utf-8")

    total = sum(size for _, size in files.values())
    small = total <= SMALL_BYTES and len(files) <= SMALL_FILES
    summary = {"format": FORMAT, "bytes": total, "small": small, "deploy": deploy}
    (site_dir / "offline.json").write_text(json.dumps(summary), encoding="utf-8")


def _worker(listing: str, deploy: str) -> str:
    updating = (HERE / "updating.js").read_text(encoding="utf-8")
    constants = {"FILES": listing, "DEPLOY": json.dumps(deploy), "UPDATING": json.dumps(updating)}
    head = "".join(f"const {name} = {value};\n" for name, value in constants.items())
    return f"{head}\n{(HERE / 'service-worker.js').read_text(encoding='utf-8')}"


def _saved_files(site_dir: Path) -> Iterator[tuple[str, tuple[str, int]]]:
    for file in site_dir.rglob("*"):
        path = file.as_posix().removeprefix(f"{site_dir.as_posix()}/")
        if file.is_file() and not NOT_SAVED.fullmatch(path):
            content = file.read_bytes()
            yield path, (base64.b64encode(hashlib.sha256(content).digest()).decode(), len(content))


def _write_icon(site_dir: Path, size: int) -> dict[str, str]:
    """Phones want a PNG for the home screen. Typst is the rasteriser that is already installed."""
    source = (
        f"#set page(width: {size}pt, height: {size}pt, margin: 0pt, fill: none)\n"
        "#image(bytes(sys.inputs.svg), width: 100%, height: 100%)"
    )
    png = typst.compile(
        source.encode(),
        format="png",
        ppi=72,
        ignore_system_fonts=True,
        sys_inputs={"svg": (HERE.parent / "assets" / "icon.svg").read_text(encoding="utf-8")},
    )
    assert isinstance(png, bytes)
    path = f"assets/icon-{size}.png"
    (site_dir / path).write_bytes(png)
    return {"src": path, "sizes": f"{size}x{size}", "type": "image/png"}
