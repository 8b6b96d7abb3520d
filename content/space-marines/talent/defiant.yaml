name: Defiant
summary: Daring and Commitment back each other up.
template: Chaplain
access: Exclusive
frequency: Constant
text: A roll that calls for either [[Daring]] or [[Commitment]] gets the two together.
roll: daring + commitment
examples:
  - {given: {daring: 6, commitment: 8}, expect: 14}
