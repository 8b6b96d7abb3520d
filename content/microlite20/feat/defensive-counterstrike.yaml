name: Defensive Counterstrike
summary: Once a round, strike an adjacent enemy who attacks your ally.
class: Fighter
action: Free
uses: {times: 1, per: round, label: false}
text: |
  Once a round, when an enemy next to you attacks an ally, you may immediately
  [[Attacks and Damage|attack]] that enemy as a free action.
