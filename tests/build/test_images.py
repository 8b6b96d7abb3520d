"""Images are scaled to the size at which they are shown or printed."""

import io
import random

import lxml.html
import pdfplumber
import pytest
from PIL import Image
from support.layers import layered
from support.pdfs import GAME, MM, pdf_of

from rulebinder.content import load


def saved(image, form, **options):
    image.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def photo(width, height):
    return Image.frombytes(
        "RGB", (width // 8, height // 8), random.Random(1).randbytes(width * height * 3 // 64)
    ).resize((width, height))


def site_with(make_site, name, content):
    return make_site(
        GAME
        | {
            "content/g/rule/x.yaml": f'name: X\ntext: "![Map]({name})"',
            f"content/g/rule/{name}": content,
        }
    )


def shown(build, root):
    page = build(root) / "g/rule/x/index.html"
    return page.parent / lxml.html.parse(page).xpath("//img[@alt='Map']/@src")[0]


def printed(root):
    [image] = [
        each for page in pdfplumber.open(pdf_of(load(root), "book")).pages for each in page.images
    ]
    return image


@pytest.mark.parametrize("name", ["a.png", "a.JPG", "a.webp"])
def test_a_large_photo_is_scaled_for_its_page_and_its_column(make_site, build, name):
    content = saved(photo(3200, 1600), Image.registered_extensions()[name[1:].lower()])
    root = site_with(make_site, name, content)
    file, image = shown(build, root), printed(root)
    assert (file.suffix, Image.open(file).format, Image.open(file).size) == (
        ".webp",
        "WEBP",
        (1600, 800),
    )
    assert image["srcsize"] == (800, 400) and image["width"] / MM == pytest.approx(83.5, abs=0.1)


def test_a_phones_photo_stays_upright_and_loses_its_location(make_site, build):
    tags = Image.Exif()
    tags[0x0112], tags.get_ifd(0x8825)[1] = 6, "N"  # turned a quarter; a latitude's side
    root = site_with(make_site, "a.jpg", saved(photo(800, 400), "JPEG", exif=tags))
    image = Image.open(shown(build, root))
    assert image.size == (400, 800) and not image.getexif()
    assert printed(root)["srcsize"] == (280, 560)


def test_a_drawing_keeps_its_pixels_and_its_clear_parts(make_site, build):
    drawing = Image.new("RGBA", (40, 20), (0, 0, 0, 0))
    drawing.paste((200, 10, 30, 255), (5, 5, 15, 15))
    root = site_with(make_site, "a.png", saved(drawing, "PNG"))
    assert Image.open(shown(build, root)).tobytes() == drawing.tobytes()
    assert printed(root)["width"] == pytest.approx(40, abs=0.1)  # a point for each pixel


def test_a_scan_prints_at_the_size_that_it_states(make_site):
    image = printed(site_with(make_site, "a.jpg", saved(photo(1200, 600), "JPEG", dpi=(600, 600))))
    assert image["width"] == pytest.approx(2 * 72, abs=0.5)


@pytest.mark.parametrize(
    ("mode", "grey"), [("I;16", 128 * 257), ("L", 128), ("CMYK", (127, 127, 127, 0))]
)
def test_grey_stays_grey_in_any_mode(make_site, build, mode, grey):
    content = saved(Image.new(mode, (16, 16), grey), "JPEG" if mode == "CMYK" else "PNG")
    pixel = Image.open(shown(build, site_with(make_site, "a.png", content))).getpixel((8, 8))
    assert pixel == pytest.approx((128, 128, 128), abs=3)


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "broken.png"])
def test_a_moving_or_broken_image_is_published_as_it_is(make_site, build, name):
    first, second = (Image.new("RGB", (9, 9), colour) for colour in ("red", "blue"))
    content = (
        saved(first, name[2:], save_all=True, append_images=[second])
        if name[0] == "a"
        else b"\x89PNG"
    )
    assert shown(build, site_with(make_site, name, content)).read_bytes() == content


def test_a_bases_image_prints(make_site):
    own = {
        "bases/derelicts/rule/x.yaml": 'name: X\ntext: "![Map](a.png)"',
        "bases/derelicts/rule/a.png": saved(photo(80, 40), "PNG"),
    }
    assert printed(make_site(layered({}) | own))["srcsize"] == (80, 40)
