"""A site's YAML to a catalog, in stages: `yaml`, `schema`, `layers`, `linking`, `checks`."""

from rulebinder.content.catalog import Catalog
from rulebinder.content.linking.index import LinkError
from rulebinder.content.loader import load

__all__ = ["Catalog", "LinkError", "load"]
