name: Pray
aliases: [Miracles, Prayer]
summary: Ask your god for a miracle. Anyone may, but Invokers are heard.
trigger: You call on your god for help.
skill: Communication
stat: Mind
uses: {times: 1, per: day}
text: |
  Anyone may pray, at −[[=penalty]]. An [[Invoker]] takes no penalty and may reroll, but must keep
  the second result even when it is worse.
numbers: {penalty: 10, reach: 30, lowest_spell: 2, sides: 6, levels_per_die: 2}
values:
  prayer_penalty: {name: Penalty, formula: penalty * (1 - invoker)}
roll: 1d20 + communication + mind_bonus - prayer_penalty
reroll: invoker
outcomes:
  14-: No answer comes.
  15-19: {name: A miracle, pick: 1}
  20+: {name: Miracles, pick: 3}
options:
  - >-
    Smite every unholy creature within [[=reach]] ft for one d[[=sides]], and one more for every
    [[=levels_per_die]] levels you have (save for half). Each may halve its damage by fleeing from you.
  - >-
    Cast a [[Spells|spell]] of level [[=lowest_spell]] or higher as a [[Wizard]] does. If it does not
    suit your god, the GM may refuse it or say that another power answered.
  - Your armour does not hinder your spellcasting.
  - >-
    Each ally within [[=reach]] ft may use a [[Healing Surges|healing surge]] as a free action, with
    a reroll if they want it.
  - Each ally within [[=reach]] ft may save again against any harmful ongoing effect that is not permanent.
  - You may pray once more today.
rolls:
  smite:
    name: Smite the unholy
    roll: (1 + floor(level / levels_per_die))d(sides)
    unit: damage
examples:
  - text: With Communication 4 and Mind 14, most characters roll at −4.
    given: {communication: 4, mind: 14}
    expect: {chances: {14-: 9/10, 15-19: 1/10}}
  - text: An Invoker with the same figures rolls at +6.
    given: {communication: 4, mind: 14, invoker: true}
    dice: [14]
    expect: {total: 20, outcome: 20+}
  - text: At level 5, the smite is three dice.
    of: smite
    given: {level: 5}
    dice: [2, 4, 6]
    expect: 12
notes:
  - The source does not say whether a creature that saves and also flees halves its damage twice.
  - The source does not say whether a miracle can be picked twice. The roller allows each one once.
  - The odds shown are for one roll, before any reroll.
  - The source offers this move as untested for balance.
