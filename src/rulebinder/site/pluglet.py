"""The mkdocs-macros pluglet: gives hand-written pages the macros in `written.macros`."""

import traceback
from functools import partial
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
from rulebinder.site.written.sources import path_of

_RAW = "To show braces as text, put them between {% raw %} and {% endraw %}."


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
    env.env.template_class = _reporting_template(env)
    if not env.page.meta.get("render_macros", env.config["render_by_default"]):
        return
    try:
        tree = env.env.parse(env.markdown)
        known = {*env.variables, *env.env.globals, *env.page.meta}
        unknown = meta.find_undeclared_variables(tree) - known
    except jinja2.TemplateSyntaxError as error:
        line = env.markdown.splitlines()[error.lineno - 1]
        _report(env, line, f"this macro cannot be read: {error.message}", _RAW)
        env.markdown = ""
        return
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in unknown:
            name = call.node.name
            remedy = did_you_mean(name, PAGE_MACROS)
            _report(env, f"{name}(", f'there is no macro called "{name}"', remedy)
            env.markdown = ""


def _reporting_template(env: Any) -> type[jinja2.Template]:
    class Reporting(jinja2.Template):
        def render(self, *args: Any, **named: Any) -> str:
            try:
                return super().render(*args, **named)
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)
                number = next((f.lineno for f in frames if f.filename == "<template>"), 0) or 1
                line = "".join(env.markdown.splitlines()[number - 1 : number])
                remedy = _RAW if isinstance(error, jinja2.UndefinedError) else ""
                _report(env, line, f"this macro does not work: {error}", remedy)
                return ""

    return Reporting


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
    before = file.content_string[: max(file.content_string.find(words), 0)]
    plugin: RulebinderPlugin = env.conf.plugins["rulebinder"]
    path = path_of(file, plugin.settings.root)
    place = Place(path, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    plugin.problems.append(Problem(place, message, remedy))
