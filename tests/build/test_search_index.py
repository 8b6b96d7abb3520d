from support.sample import SAMPLE

from rulebinder.content import load
from rulebinder.render.entry.renderer import Renderer
from rulebinder.site.output.search import write_names


def test_the_same_content_gives_the_same_bytes(make_site, build):
    def written():
        folder = build(make_site(SAMPLE), site_url="http://127.0.0.1/") / "assets/search"
        return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}

    assert written() == written()


def test_names_alone_need_no_built_pages(make_site, tmp_path):
    write_names(Renderer(load(make_site(SAMPLE))), tmp_path, [])
    assert "Called Shot" in (tmp_path / "assets/search/names.json").read_text("utf-8")
