name: Power Hammer
summary: Ignores armour, but is all but useless in defence.
flavour: A mining and building tool whose crude field cracks even ceramite.
type: Melee
family: Power
ignores_armour: true
text: |
  Its blows ignore armour,[^armour] and its discharge can strike several enemies, as many as the GM
  allows. It takes immense strength but no special skill, and hits even harder than a [[Power Axe]].

  It is all but useless in defence, unless you have a Legion warrior's strength and training.
procedure: damage
notes:
  - id: armour
    text: The source says this in the weapon's description. It is read as a rule.
examples:
  - text: >-
      The GM gives it Damage level 2. You hit armour with Soak 2 and Threshold 4, and roll 1 level of
      Success on Destruction.
    given: {level: 2, destruction: 1, soak: 2, threshold: 4}
    expect: {damage: 3}
