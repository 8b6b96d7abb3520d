"""A small game with a declared sheet."""

from rulebinder.play.blocks import results
from rulebinder.play.builder.running import evaluate
from support.layers import under

RULES = {
    "game.yaml": """name: Wrecks
values:
  level: {default: 1, min: 1}
  sharp: {default: 0, max: 3}
  hard: {default: 0}
  defence: {formula: 10 + sharp}
effects: {test: Test bonus}
""",
    "class/witch.yaml": """name: Witch
aliases: [Hag]
hit_die: 1d6
numbers: {health: 4, caster: 1}
effects: [{to: sharp, add: 1}]
""",
    "class/brute.yaml": "name: Brute\nhit_die: 1d10\nnumbers: {health: 8}\n",
    "feat/keen.yaml": "name: Keen\neffects: [{to: sharp, add: hard}]\n",
    "feat/tough.yaml": "name: Tough\neffects: [{to: hard, add: 2}, {to: health, add: level}]\n",
    "feat/wary.yaml": """name: Wary
requires: [Keen, {value: sharp, min: 2}]
uses: {times: sharp, per: short rest}
effects: [{to: defence, add: sharp}, {to: test, of: Spot, add: 2}]
""",
    "gear/rope.yaml": "name: Rope\nweight: 0.5\n",
    "gear/anvil.yaml": "name: Anvil\nweight: 3\n",
    "spell/spark.yaml": "name: Spark\nlevel: 1\nschool: Fire\nclasses: [Witch]\ntext: It burns for 1d4.\n",
    "spell/storm.yaml": "name: Storm\nlevel: 3\nschool: Air\nclasses: [hag, Bard]\nroll: 3d6\n",
    "spell/bless.yaml": "name: Bless\nlevel: 1\nschool: Air\nclasses: [Priest]\n",
    "move/dodge.yaml": "name: Dodge\nroll: 1d20 + defence\n",
    "move/endure.yaml": "name: Endure\nroll: 2d6 + health\n",
    "move/scout.yaml": """name: Scout
values:
  way: {choices: {Sharp: sharp, Hard: hard}}
roll: 2d6 + way
""",
    "rule/load.yaml": "name: Load\nnumbers: {base: 3}\nroll: base + hard\n",
    "table/slots.yaml": "name: Slots\nroll: level\ncolumns: [Level, Mana]\nrows: {1-2: 2, 3+: 5}\n",
}
SHEET = """title: Crew member
sections:
  - name: Who you are
    ask: [level]
    choose:
      calling: {name: Calling, kind: class}
      feats: {name: Feats, kind: feat, count: 1 + level / 2}
      gear: {name: Gear, kind: gear, count: any, repeat: true}
  - name: Stats
    ask: [sharp, hard]
    show: [defence]
  - name: Magic
    when: calling.caster
    choose:
      spells:
        kind: spell
        count: 2
        only: [spells.classes has calling, spells.level <= level]
limits:
  - {holds: sum(gear.weight) <= 3 + hard, message: You carry too much., see: Load}
trackers:
  health: {name: Health, max: calling.health + hard, per: long rest}
  mana: {max: "[[Slots#Mana]]", as: boxes, per: short rest, when: calling.caster}
  doom: {max: 4, as: clock, lasting: true}
rests: [short rest, long rest]
rolls:
  - move
  - {of: spells, spends: {mana: spells.level}}
"""


def with_sheet(sheet=SHEET, more=None):
    return under("content/wrecks", RULES | {"builder.yaml": sheet} | (more or {}))


def sheet_of(ruleset, counts=None, **build):
    evaluation = evaluate(ruleset, build, counts)
    assert not evaluation.errors
    return evaluation.sheet


def shown(sheet):
    return results([block for section in sheet.sections for block in section.blocks])


def faults_of(sheet):
    return [fault.message for fault in sheet.faults]
