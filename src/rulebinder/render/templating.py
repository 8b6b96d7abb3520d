"""Our own Jinja templates. A site's macros have an environment of their own."""

from pathlib import Path

import jinja2
from markupsafe import Markup

from rulebinder.caching.templates import KeptTemplates

_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=KeptTemplates(),
)


def render(name: str, /, **values: object) -> Markup:
    return Markup(_JINJA.get_template(name).render(values))
