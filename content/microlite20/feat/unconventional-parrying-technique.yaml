name: Unconventional Parrying Technique
aliases: [Unconventional Parry Technique]
summary: Parry a melee attack, perhaps at the cost of your next attacks.
class: Fighter
school: École d'Alucard
requires: [Fencer's Fancy Footwork]
uses: {times: 1, per: turn, label: false}
text: Once a turn, you may use an [[Attacks and Damage|attack roll]] to parry a melee attack against you.
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack}}
roll: 1d20 + attack
label: 1d20 + your level + your Fighter bonus + your Strength bonus (Dexterity with a light weapon)
outcomes:
  14-: {name: No parry, text: "The attack goes ahead.[^miss]"}
  15-20: {name: Parry, text: "You stop the attack, but cannot attack on your next turn."}
  21+: {name: Clean parry, text: "You stop the attack, and can attack on your next turn."}
examples:
  - given: {level: 5, strength: 16, attack_bonus: 2}
    dice: [10]
    expect: {total: 20, outcome: 15-20}
  - given: {level: 5, strength: 16, attack_bonus: 2}
    expect: {chances: {14-: 1/5, 15-20: 3/10, 21+: 1/2}}
notes:
  - id: miss
    text: The source gives no result below 15. Here a failed parry costs you nothing.
