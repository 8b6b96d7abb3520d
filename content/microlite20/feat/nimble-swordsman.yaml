name: Nimble Swordsman
summary: Add your Dexterity bonus to attacks in a round when you move.
class: Fighter
text: |
  In any round in which you move, you may add your Dexterity bonus to your
  [[Attacks and Damage|attack rolls]], as well as your Strength bonus.[^strength] The GM decides
  whether this helps an attack that does not use Strength.
effects:
  - {to: attack_bonus, add: dex_bonus, when: in a round when you move, label: false}
roll: 1d20 + str_attack + dex_bonus
label: false
unit: to hit
examples:
  - given: {level: 1, strength: 16, dexterity: 14, attack_bonus: 1}
    dice: [10]
    expect: 17
notes:
  - id: strength
    text: >-
      The source says Strength "score", read here as the bonus. It requires no sword, and does not say
      whether a Dexterity attack adds Dexterity twice.
