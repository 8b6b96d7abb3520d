name: Thunder Hammer and Storm Shield
summary: A Terminator's hammer, and a shield that strikes back.
aliases: [Thunder Hammer, Storm Shield]
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Terminator Armour, Close Combat, Parry]
dice_lost: 1
blocks: 5
text: |
  A matched set. The shield costs the hammer a die to hit.

  Each round, the shield takes [[=blocks]] Wounds off one melee attack, and does [[=riposte]] Wounds to
  the attacker, ignoring soak as a [[Power Weapons|power weapon]]. Against a mass of minions, those
  Wounds fell as many as they can.
numbers: {riposte: 3}
procedure: attack
examples:
  - text: On `2d10`, 21 of the 100 rolls are 7 or less.
    expect: {damage: 7, hit: 79/100}
notes:
  - >-
    The draft does not say whether a set is one weapon's load or two. Here it is one.
