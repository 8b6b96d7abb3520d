name: Tentacle Slashing Slayer
summary: Cut off an arm or a tentacle.
class: Fighter
school: École d'Alucard
requires: [Unconventional Parrying Technique]
action: Standard
text: Make an [[Attacks and Damage|attack roll]] against one of a creature's arms or tentacles.
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack}}
roll: 1d20 + attack
outcomes:
  14-: {name: Miss, text: The limb is unharmed.}
  15-20: {name: Nicked, text: "The creature flinches from a slight wound, and that limb is useless next round."}
  21+: {name: Severed, text: "The limb comes off, and you deal your usual damage."}
examples:
  - text: A level 7 Fighter with Dexterity 14 and a light blade rolls at +11.
    given: {attack: Dexterity, level: 7, dexterity: 14, attack_bonus: 2}
    dice: [10]
    expect: {total: 21, outcome: 21+}
notes:
  - The source does not say what happens below 15. It is read here as a miss.
  - The source gives no damage for the slight wound.
