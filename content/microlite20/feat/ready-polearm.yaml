name: Ready Polearm
summary: Once a round, a free attack on an enemy who closes in to attack you.
class: Fighter
action: Free
uses: {times: 1, per: round, label: false}
text: |
  Once a round, when an enemy moves before attacking you and is in melee range, you may make a free
  [[Attacks and Damage|attack]] on it, with any melee weapon.[^weapon]
credit: Written by TheLoneAmigo.
notes:
  - id: weapon
    text: Only the feat's name mentions a polearm.
