"""The mkdocs-macros pluglet: gives hand-written pages the macros in `written.macros`."""

from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jinja2
from jinja2 import meta, nodes
from mkdocs.exceptions import PluginError

from rulebinder.content.wording import did_you_mean
from rulebinder.model import Place, Problem
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.pages.page import root_of
from rulebinder.site.plugin import RulebinderPlugin
from rulebinder.site.written.macros import PAGE_MACROS, PageMacroError


def define_env(env: Any) -> None:
    if "rulebinder" not in env.conf.plugins:
        raise PluginError('mkdocs.yml does not list "rulebinder" under "plugins"')
    # Otherwise a macro's traceback is published as the page, and the build succeeds.
    env.config["on_error_fail"] = True
    env.config["on_undefined"] = "strict"
    for name in PAGE_MACROS:
        env.macro(partial(_call, env, name), name)


def on_pre_page_macros(env: Any) -> None:
    """Reports the usual slips as problems, where mkdocs-macros would print a traceback."""
    if not env.page.meta.get("render_macros", env.config["render_by_default"]):
        return
    try:
        tree = env.env.parse(env.markdown)
        known = {*env.variables, *env.env.globals, *env.page.meta}
        unknown = meta.find_undeclared_variables(tree) - known
    except jinja2.TemplateSyntaxError as error:
        remedy = "To show braces as text, put them between {% raw %} and {% endraw %}."
        line = env.markdown.splitlines()[error.lineno - 1]
        _report(env, line, f"this macro cannot be read: {error.message}", remedy)
        env.markdown = ""
        return
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in unknown:
            name = call.node.name
            remedy = did_you_mean(name, PAGE_MACROS)
            _report(env, f"{name}(", f'there is no macro called "{name}"', remedy)
            env.markdown = ""


def _call(env: Any, name: str, *args: Any, **named: Any) -> str:
    plugin: RulebinderPlugin = env.conf.plugins["rulebinder"]
    root = root_of(unquote(env.page.url))
    try:
        return plugin.slots.add(plugin.plan.renderer, root, name, *args, **named)
    except PageMacroError as error:
        _report(env, str(args[0]) if args else f"{name}(", error.message, error.remedy)
    except MacroError as error:
        plugin.problems.append(error.problem)
    return ""


def _report(env: Any, words: str, message: str, remedy: str) -> None:
    """Records a problem at the first place where the page's file holds `words`."""
    file = env.page.file
    before = file.content_string.partition(words)[0] if words in file.content_string else ""
    path = f"{Path(env.conf.docs_dir).name}/{file.src_uri}"
    place = Place(path, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    env.conf.plugins["rulebinder"].problems.append(Problem(place, message, remedy))
