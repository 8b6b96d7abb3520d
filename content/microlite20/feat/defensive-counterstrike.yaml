name: Defensive Counterstrike
summary: Strike an adjacent enemy who attacks your ally.
class: Fighter
action: Free
uses: {times: 1, per: round}
text: When an enemy next to you attacks an ally, you may [[Attacks and Damage|attack]] that enemy at once.
