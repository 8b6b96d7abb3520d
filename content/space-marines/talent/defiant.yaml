name: Defiant
summary: Add both Daring and Commitment to a roll for either.
template: Chaplain
access: Exclusive
frequency: Constant
counts_as: [Attribute roll]
text: Whenever you roll [[Daring]] or [[Commitment]], add both attributes.
roll: daring + commitment
shown: false
examples:
  - {given: {daring: 6, commitment: 8}, expect: 14}
