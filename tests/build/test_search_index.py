from support.sample import SAMPLE

from rulebinder.content import load
from rulebinder.render.entry.renderer import Renderer
from rulebinder.site.output.search import name_files


def test_the_same_content_gives_the_same_bytes(make_site, build):
    def written():
        folder = build(make_site(SAMPLE), site_url="http://127.0.0.1/") / "assets/search"
        return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}

    assert written() == written()


def test_names_alone_need_no_built_pages(make_site):
    files = dict(name_files(Renderer(load(make_site(SAMPLE))), []))
    assert b"Called Shot" in files["assets/search/names.json"]
