name: Nimble Swordsman
summary: Add Dexterity to your attacks in a round when you move.
class: Fighter
text: In a round in which you move, you may add your Dexterity bonus to [[Attacks and Damage|attack rolls]], on top of Strength.
effects:
  - {to: attack_bonus, add: dex_bonus, when: in a round when you move}
roll: 1d20 + str_attack + dex_bonus
unit: to hit
examples:
  - text: A level 1 Fighter with Strength 16 and Dexterity 14 attacks on the move at +7.
    given: {level: 1, strength: 16, dexterity: 14, attack_bonus: 1}
    dice: [10]
    expect: 17
notes:
  - The source adds this to your Strength "score". Attacks use the Strength bonus, so it is read as that.
  - The source does not say whether an attack that already uses Dexterity adds it twice. The roller makes a Strength attack.
  - Only the name mentions a sword. The source does not say that you need one.
