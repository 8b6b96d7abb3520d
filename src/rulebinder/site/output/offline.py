"""Makes a finished site installable, and able to work with its server gone."""

import hashlib
import json
import re
from pathlib import Path

from rulebinder.caching.results import remembered
from rulebinder.site.output.folder import Folder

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


def write_offline(folder: Folder, site_name: str, colour: str) -> None:
    """Call it last: the worker refuses any file that changes afterwards."""
    manifest = {
        "name": site_name,
        "short_name": site_name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": PAPER,
        "icons": [_write_icon(folder, size) for size in ICON_SIZES],
    }
    folder.write("manifest.webmanifest", json.dumps(manifest).encode())

    files = {
        name: facts for name, facts in folder.listing().items() if not NOT_SAVED.fullmatch(name)
    }
    listing = json.dumps(files, separators=(",", ":"), sort_keys=True)
    deploy = hashlib.sha256(listing.encode()).hexdigest()[:16]
    folder.write("sw.js", _worker(listing, deploy).encode())

    total = sum(size for _, size in files.values())
    small = total <= SMALL_BYTES and len(files) <= SMALL_FILES
    summary = {"format": FORMAT, "bytes": total, "small": small, "deploy": deploy}
    folder.write("offline.json", json.dumps(summary).encode())


def _worker(listing: str, deploy: str) -> str:
    updating = (HERE / "updating.js").read_text(encoding="utf-8")
    constants = {"FILES": listing, "DEPLOY": json.dumps(deploy), "UPDATING": json.dumps(updating)}
    head = "".join(f"const {name} = {value};\n" for name, value in constants.items())
    return f"{head}\n{(HERE / 'service-worker.js').read_text(encoding='utf-8')}"


def _write_icon(folder: Folder, size: int) -> dict[str, str]:
    path = f"assets/icon-{size}.png"
    folder.write(path, remembered(lambda: _icon(size), path))
    return {"src": path, "sizes": f"{size}x{size}", "type": "image/png"}


def _icon(size: int) -> bytes:
    """Phones want a PNG for the home screen. Typst is the rasteriser that is already installed."""
    import typst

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
    return png
