name: Righteous Fury
summary: Gain Wounds for one battle, and pay for them after it.
template: Chaplain
access: Exclusive
frequency: Constant
time: Focus action
uses: {times: 1, per: day}
text: |
  While fighting the Imperium's enemies, raise both your current and your greatest Wounds by your
  [[Commitment]]. You lose them again when the battle ends. If that leaves you at 0 or below, take a
  critical.
roll: wounds + commitment
unit: Wounds
examples:
  - {given: {wounds: 7, commitment: 8}, expect: 15}
