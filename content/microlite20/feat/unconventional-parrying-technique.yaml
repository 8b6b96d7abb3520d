name: Unconventional Parrying Technique
aliases: [Unconventional Parry Technique]
summary: Parry a melee attack, perhaps at the cost of your next attacks.
class: Fighter
school: École d'Alucard
requires: [Fencer's Fancy Footwork]
uses: {times: 1, per: turn}
text: When you are attacked in melee, you may try to parry by making an [[Attacks and Damage|attack roll]].
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack}}
roll: 1d20 + attack
outcomes:
  14-: {name: No parry, text: The attack goes ahead.}
  15-20: {name: Parry, text: You cannot attack on your next turn.}
  21+: {name: Clean parry, text: You can still attack on your next turn.}
examples:
  - text: A level 5 Fighter with Strength 16 rolls at +10. A total of 20 is not yet a clean parry.
    given: {level: 5, strength: 16, attack_bonus: 2}
    dice: [10]
    expect: {total: 20, outcome: 15-20}
  - text: The same Fighter's odds.
    given: {level: 5, strength: 16, attack_bonus: 2}
    expect: {chances: {14-: 1/5, 15-20: 3/10, 21+: 1/2}}
notes:
  - The source does not say what happens below 15. It is read here as a failed parry, with no other cost.
  - The top band starts at 21, not at 20 as it does for moves.
