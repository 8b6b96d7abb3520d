import json

from support.sites import write_files

from rulebinder.site.output import offline
from rulebinder.site.output.folder import Folder


def test_pdfs_and_what_hosts_withhold_are_not_listed(tmp_path):
    kept = [
        "assets/map.png",
        "index.html",
        "manifest.webmanifest",
        "print/index.html",
        "sitemap.xml",
    ]
    write_files(tmp_path, dict.fromkeys([*kept, "print/a/book.pdf", ".nojekyll", "CNAME"], "x"))
    offline.write_offline(Folder(tmp_path), "House Rules", "#223344")
    listing = (tmp_path / "sw.js").read_text("utf-8").splitlines()[0]
    listed = json.loads(listing.removeprefix("const FILES = ").removesuffix(";"))
    assert sorted(listed) == ["assets/icon-192.png", "assets/icon-512.png", *kept]
