name: Power Hammer
summary: Ignores armour, but is all but useless in defence.
flavour: A miner's tool, for people who think that compromise is a weakness.
type: Melee
family: Power
ignores_armour: true
text: |
  Its crude field cracks even ceramite. It takes immense strength and no special skill, and is then
  more devastating than a [[Power Axe]]. A blow ignores armour, and its discharge can strike several
  enemies.

  It is all but useless in defence, except to the Legions' own trained warriors.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
  - The source gives no number of enemies. Its words about ignoring armour are read as a rule.
examples:
  - text: If its Damage level is 2, one Success on Destruction makes 3, whatever the armour.
    given: {level: 2, destruction: 1, soak: 2, threshold: 4}
    expect: {damage: 3}
