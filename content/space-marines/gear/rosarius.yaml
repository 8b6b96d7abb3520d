name: Rosarius
summary: A force field that stops an attack of over [[=threshold]] Wounds, on a roll of [[=needed]]+.
text: |
  When an attack would do more than [[=threshold]] Wounds to you, before armour,[^before] roll [[=die]].
  On [[=needed]] or more, the force field activates and you ignore the attack.
numbers: {threshold: 10, die: 1d10, needed: 7}
roll: die
outcomes:
  - {name: Stopped, when: total >= needed}
  - {name: Not stopped}
examples:
  - {expect: {chances: {Stopped: 2/5}}}
notes:
  - id: before
    text: >-
      The draft does not say whether armour comes first.
