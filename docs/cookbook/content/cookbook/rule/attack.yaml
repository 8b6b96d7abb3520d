name: Attack
values:
  die:
    name: Roll
    choices: {Normal: 1d20, Advantage: 2d20kh1, Disadvantage: 2d20kl1}
  bonus: {name: Attack bonus, default: 5}
  ac: {name: AC, default: 15}
  weapon: {name: Weapon dice, dice: true, default: 1d8}
  extra: {name: Damage bonus, default: 3}
pools:
  attack: {roll: die + bonus, label: d20 + your attack bonus}
  critical: natural(attack) = 20
  hit: natural(attack) != 1 and attack >= ac
  damage:
    when: critical or hit
    roll: weapon + if(critical, weapon, 0) + extra
    label: "on a hit, weapon dice + your damage bonus"
outcomes:
  - {name: Critical hit, when: critical, text: Roll the weapon dice twice.}
  - {name: Hit, when: hit}
  - {name: Miss}
