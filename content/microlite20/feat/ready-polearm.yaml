name: Ready Polearm
summary: A free attack on an enemy who closes in to attack you.
class: Fighter
action: Free
uses: {times: 1, per: round}
text: When an enemy moves and then attacks you, you get a free [[Attacks and Damage|attack]] on it if it is in melee range.
credit: Written by TheLoneAmigo.
notes: Only the name mentions a polearm. The source does not say that you need one.
