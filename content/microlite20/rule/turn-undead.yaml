name: Turn Undead
core: true
topic: Magic
summary: A Cleric's daily attempts, which the Cleric feats spend.
text: A core Cleric has [[=base]] + level + [[Stats|Mind bonus]] attempts a day. Each Cleric feat gives another way to spend them.
numbers: {base: 2}
values:
  attempts: {name: Attempts, formula: "max(0, base + level + mind_bonus)"}
uses: {times: attempts, per: day}
roll: attempts
unit: attempts a day
examples:
  - {given: {level: 3, mind: 14}, expect: 7}
notes:
  - id: conflict
    text: >-
      The Cleric feats spend Turn Undead attempts, but the later house rules give Invokers none. Ask
      your GM whether an Invoker keeps the attempts to power those feats.
  - The source does not say what turning does to the undead.
