"""A site in which entries depend on each other in every way that they can.

Each "w1" is a word, and each "11" a number, that an edit can change and leave the site sound.
"""

import re

from support.layers import under

_WILDS = {
    "game.yaml": """name: Wilds w1
credit: "By w1, after [[Ford]], for [[=Knife: cost]] coins."
values:
  edge: {name: Edge w1, default: 11}
""",
    "builder.yaml": "sections:\n  - name: Kit w1\n    ask: [edge]\n    choose: {knacks: {kind: feat, count: 11}}\n",
    "rule/knife.yaml": "name: Knife\nnumbers: {cost: 11}\ntext: A w1 blade.\n",
    "rule/rope.yaml": "name: Rope\nnumbers: {feet: 11}\ntext: It is w1. ![A coil](coil.svg)\n",
    "rule/coil.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="11" height="9"/>',
    "rule/climbing.yaml": 'name: Climbing\nsummary: "Up [[=Rope: feet]] feet."\ntext: Go w1.\n',
    "rule/kit.yaml": "name: Kit\ntext: |\n  Take w1.\n\n  ![[Climbing]]\n",
    "rule/pack.yaml": "name: Pack\ntext: '![[Kit]]'\ngm_notes: It hides w1.\n",
    "rule/plot.yaml": "name: Plot w1\ngm: true\ntext: The w1 did it.\n",
    "rule/mire.yaml": "name: Mire\ntext: You are Stuck, or w1. See [[rule/spare]].\n",
    "rule/spare.yaml": "name: Spare w1\nnotes: [It is w1.]\ntext: See [[Knife]].\n",
    "rule/tally.yaml": "name: Tally\nprocedure: tally\nexamples:\n  - {text: All w1., expect: {feats: 3}}\n",
    "condition/stuck.yaml": "name: Stuck\naliases: [w1]\ntext: You w1.\n",
    "move/ford.yaml": """name: Ford
roll: 2d6 + edge
outcomes:
  6-: You meet [[?Beasts]], w1.
  7+: You cross w1.
examples:
  - {text: A w1 roll., given: {edge: 0}, dice: [4, 5], expect: {outcome: 7+}}
""",
    "move/swim.yaml": "name: Swim\nmechanic: Ford\ntext: When w1.\n",
    "table/beasts.yaml": "name: Beasts\nrows:\n  - a w1 wolf\n  - a crow with [[?Trinkets]]\n",
    "table/trinkets.yaml": "name: Trinkets\nrows: [a w1 ring, a bell]\n",
    "feat/first.yaml": "name: First w1\naliases: [First]\nnumbers: {power: 11}\nrequires: [{text: a w1 past}]\n",
    "feat/second.yaml": "name: Second\nnumbers: {power: 11}\nrequires: [First]\n",
    "feat/third.yaml": "name: Third\nnumbers: {power: 11}\nrequires: [Second, {text: a w1 vow}]\n",
    "sign/post.yaml": "name: Post\nwords: 'To [[wilds/rule/spare]].'\n",
    "relic/orb.yaml": "name: Orb\ntext: It w1.\n",
    "sign/gate.yaml": "name: Gate\nwords: 'It takes [[=Rope: feet]] w1.'\n",
}
TANGLE = {
    **under("content/wilds", _WILDS),
    "content/town/game.yaml": "name: Town\n",
    "content/town/rule/ferry.yaml": 'name: Ferry\nrows: [a w1 boat, "[[?wilds/table/beasts]]"]\n',
    "content/town/rule/shop.yaml": "name: Shop\ntext: '![[wilds/rule/rope]]'\n",
    "content/town/rule/alone.yaml": "name: Alone\ntext: Only w1.\n",
    "content/tuesday/game.yaml": "name: Tuesday\nextends: wilds\n",
    "content/tuesday/rule/rope.yaml": "why: It is w1.\nchange: {numbers: {feet: 15}}\n",
    "content/tuesday/move/ford.yaml": "change: {roll: 2d6 + edge + 11}\n",
    "content/tuesday/rule/new.yaml": "name: New\ntext: A w1 [[Knife]].\n",
    "schemas/relic.schema.yaml": "properties:\n  total: {title: Total w1, type: integer, x-from: tally, x-list: true}\n",
    "schemas/condition.schema.yaml": "x-autolink: true\n",
    "schemas/sign.schema.yaml": "properties:\n  words: {type: string, format: plain}\n",
    "macros/sign.html": "{% macro render(entry) %}w1 {{ entry.inline(entry.data.words) }}{% endmacro %}",
    "procedures/wilds/tally.py": """from rulebinder.play import Result, View

TITLE = "Tally w1"


def view(ctx, state):
    feats = ctx.rules("feat")
    total = sum(each.number("power") for each in feats)
    return View([Result("total", "Total", total), Result("feats", "Feats", len(feats))])
""",
    "docs/index.md": '# Home w1\n\n{{ entry("wilds/rule/kit") }}\n',
}
_CHANGEABLE = re.compile(r"\bw1\d*\b|\b1[1-9]\b")


def edits(text):
    """The text with each of its changeable words or numbers changed, one at a time."""
    for found in _CHANGEABLE.finditer(text):
        new = f"{found[0]}2" if found[0][0] == "w" else str(11 + (int(found[0]) - 10) % 9)
        yield text[: found.start()] + new + text[found.end() :]
