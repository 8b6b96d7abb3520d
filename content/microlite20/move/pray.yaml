name: Pray
aliases: [Miracles, Prayer]
summary: Once a day, ask your god for a miracle. Anyone may, but Invokers are heard.
trigger: Once a day, you ask your god for a miracle.
skill: Communication
stat: Mind
uses: {times: 1, per: day, label: false}
text: An [[Invoker]] ignores the −[[=penalty]] and may reroll, but must keep the second result.
numbers: {penalty: 10, reach: 30, lowest_spell: 2, sides: 6, levels_per_die: 2}
values:
  prayer_penalty: {name: Penalty, formula: penalty * (1 - invoker)}
roll: 1d20 + communication + mind_bonus - prayer_penalty
label: 1d20 + [[=skill]] + [[=stat]] bonus − [[=penalty]]
reroll: invoker
outcomes:
  14-: Nothing happens.
  15-19: {name: A miracle, pick: 1}
  20+: {name: Miracles, pick: 3}
options:
  - >-
    Unholy creatures within [[=reach]] ft take 1d[[=sides]] damage, +1d[[=sides]] per [[=levels_per_die]] levels
    you have (save for half). Each may halve its damage by fleeing from you.[^halved]
  - >-
    Cast a level [[=lowest_spell]]+ [[Spells|spell]] as a [[Wizard]]. If it ill suits your god,
    the GM may veto it or say another power sent it.
  - Ignore your armour when casting spells.
  - >-
    Allies within [[=reach]] ft may use a [[Healing Surges|healing surge]] as a free action, with a
    reroll.
  - Allies within [[=reach]] ft may save again against any ongoing ill effect that is not permanent.
  - You may pray again today.
rolls:
  smite:
    name: Smite the unholy
    roll: (1 + floor(level / levels_per_die))d(sides)
    label: false
    unit: damage
examples:
  - given: {communication: 4, mind: 14}
    expect: {chances: {14-: 9/10, 15-19: 1/10}}
  - given: {communication: 4, mind: 14, invoker: true}
    dice: [14]
    expect: {total: 20, outcome: 20+}
  - text: At level 5 you smite with three dice, which show 2, 4 and 6.
    of: smite
    given: {level: 5}
    dice: [2, 4, 6]
    expect: 12
notes:
  - id: halved
    text: The source does not say whether a creature that both saves and flees halves its damage twice.
