"""The page where a reader's pinned entries appear. The browser fills it in."""

from rulebinder.render.page import Page
from rulebinder.render.renderer import Renderer


def binder_page(renderer: Renderer) -> Page:
    body = renderer.template("binder.html").render()
    return Page("binder/", "My binder", body, description="Your pinned entries, on one page.")
