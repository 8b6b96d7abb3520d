"""What the architecture page promises of the source, beyond the import rules in `make lint`."""

import json
import re
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp
from support.sites import REPO

from rulebinder.site.runtime.python import python_sources


def test_nothing_under_src_knows_a_game(shipped):
    for file in (REPO / "src").rglob("*"):
        if file.is_file() and file.suffix != ".pyc":
            assert not any(game in file.read_text("utf-8") for game in shipped.games), file


def test_no_module_imports_itself_by_way_of_others():
    """`make lint` compares packages. This also sees a module that imports its own package."""
    graph = grimp.build_graph("rulebinder", cache_dir=None)
    TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()


def test_no_feature_of_the_scripts_imports_itself_by_way_of_others():
    files, features = {}, defaultdict(set)
    for file in (REPO / "src/rulebinder/site/assets/js").rglob("*.js"):
        names = re.findall(r'(?:from |import\()"(\..*?)"', file.read_text("utf-8"))
        files[file] = {(file.parent / name).resolve(strict=True) for name in names}
        features[file.parent] |= {each.parent for each in files[file]} - {file.parent}
    assert any(files.values())
    TopologicalSorter(files).prepare()
    TopologicalSorter(features).prepare()


def test_what_runs_in_the_browser_needs_only_the_standard_library():
    graph = grimp.build_graph("rulebinder", include_external_packages=True, cache_dir=None)
    sent = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in json.loads(python_sources())
        if name.startswith("rulebinder/")
    }
    needed = {each for name in sent for each in graph.find_modules_directly_imported_by(name)}
    assert needed - sent <= sys.stdlib_module_names
