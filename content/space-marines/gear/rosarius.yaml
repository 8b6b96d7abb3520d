name: Rosarius
summary: A force field that may stop a heavy attack outright.
text: |
  When an attack does over [[=threshold]] Wounds, roll [[=die]]. On [[=needed]] or more the field
  flares, and the attack does nothing.
numbers: {threshold: 10, die: 1d10, needed: 7}
procedure: rosarius
examples:
  - {given: {incoming: 12}, expect: {chance: 2/5}}
  - {given: {incoming: 10}, expect: {chance: 0}}
notes:
  - id: before
    text: The attack's Wounds are counted before armour. The draft does not say.
