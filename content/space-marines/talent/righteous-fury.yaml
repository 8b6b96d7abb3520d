name: Righteous Fury
summary: Add your Commitment to your Wounds for one battle a day.
template: Chaplain
access: Exclusive
frequency: Constant
time: Focus action
uses: {times: 1, per: day, label: false}
text: |
  Once a day, in battle with the Imperium's enemies, add your [[Commitment]] to your current and
  maximum Wounds. When the battle ends, you lose those extra Wounds. If that leaves you with 0 or fewer, you take a
  critical.
roll: wounds + commitment
unit: Wounds
shown: false
examples:
  - {given: {wounds: 7, commitment: 8}, expect: 15}
