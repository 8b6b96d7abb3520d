"""An entry's `effects` and `uses` in words, less those that its text has said."""

import re

from markupsafe import Markup, escape

from rulebinder import rules
from rulebinder.model import Effect
from rulebinder.model.names import fold
from rulebinder.render.entry.scope import Scope


def draw_uses(scope: Scope) -> Markup:
    uses = scope.entry.uses
    if uses is None or uses.label is False:
        return Markup()
    if uses.label:
        return scope.inline(str(uses.label))
    times = scope.in_words(uses.times)
    return escape(times + (uses.per and f"{',' if ',' in times else ''} per {uses.per}"))


def draw_effects(scope: Scope) -> Markup:
    items = [_effect(scope, each) for each in scope.entry.effects if not _is_said(scope, each)]
    listed = Markup().join(Markup("<li>{}</li>").format(item) for item in items)
    return Markup('<ul class="rb-effects">{}</ul>').format(listed) if items else Markup()


def _effect(scope: Scope, effect: Effect) -> Markup:
    if effect.label:
        return scope.inline(str(effect.label))
    amount = scope.in_words(effect.add)
    target = scope.game.label(effect.to) + (effect.of and f" ({effect.of})")
    signed = amount if amount.startswith(("−", "+")) else f"+{amount}"
    form = "<strong>{0}</strong> {1}" if " " not in amount else "{1}: <strong>{0}</strong>"
    drawn = Markup(form).format(signed, target)
    return drawn + ", " + scope.inline(effect.when) if effect.when else drawn


def _is_said(scope: Scope, effect: Effect) -> bool:
    """Whether the text quotes what the effect adds, or has a sentence with figure and target."""
    if effect.label != "":
        return effect.label is False
    text = scope.entry.text
    names = rules.parse(effect.add).names if isinstance(effect.add, str) else ()
    if names:
        return all(f"[[={name}]]" in text for name in names)
    figure = fold(scope.in_words(effect.add))
    target = fold(effect.of or scope.game.label(effect.to))
    sentences = (f" {fold(each)} " for each in re.split(r"(?<=[.!?;]) ", scope.plain(text)))
    return not effect.when and any(f" {figure} " in s and f" {target} " in s for s in sentences)
