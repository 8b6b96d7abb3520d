name: Turn Undead
core: true
topic: Magic
summary: "[[=base]] + level + Mind bonus attempts a day, which the Cleric feats spend."
text: |
  A Cleric's attempts to turn undead each day are [[=base]] + level + [[Stats|Mind bonus]]. Feats such
  as [[Wrathful God]] spend them.

  An [[Invoker]] has no attempts. Before you take one of those feats, ask your GM whether you get the
  attempts to use it.[^conflict]
numbers: {base: 2}
values:
  attempts: {name: Attempts, formula: "max(0, base + level + mind_bonus)"}
uses: {times: attempts, per: day, label: false}
roll: attempts
shown: false
unit: attempts a day
examples:
  - {given: {level: 3, mind: 14}, expect: 7}
notes:
  - id: conflict
    text: >-
      The Cleric feats spend Turn Undead attempts, but the later house rules give Invokers no attempts
      and no spells. Ask your GM. The source does not say what turning does.
