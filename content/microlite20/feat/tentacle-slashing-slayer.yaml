name: Tentacle Slashing Slayer
summary: Cut off an arm or a tentacle.
class: Fighter
school: École d'Alucard
requires: [Unconventional Parrying Technique]
action: Standard
text: |
  As a standard [[Attacks and Damage|attack]], you may try to cut off one of a creature's arms or
  tentacles.
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack}}
roll: 1d20 + attack
label: 1d20 + your level + your Fighter bonus + your Strength bonus (Dexterity with a light weapon)
outcomes:
  14-: {name: Miss, text: "The limb is unharmed.[^miss]"}
  15-20: {name: Nicked, text: "The creature recoils from a slight wound, and cannot use that limb next round."}
  21+: {name: Severed, text: "You cut off the limb, and deal your usual damage."}
examples:
  - given: {attack: Dexterity, level: 7, dexterity: 14, attack_bonus: 2}
    dice: [10]
    expect: {total: 21, outcome: 21+}
notes:
  - id: miss
    text: The source gives no result below 15, and no damage for the slight wound.
