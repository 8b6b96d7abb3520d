name: Beyond Question
summary: Marines obey you, and citizens pay [[=price]] Awesome Points to slight you.
template: Chaplain
nature: Inherent ability
text: |
  - An Imperial citizen who wants to show disrespect in your presence must give you [[=price]] of their
    [[Awesome Points]]. These do not count towards a level.
  - Marines of your Chapter below the rank of Captain must obey you, though you are not their
    commander. They may refuse only an order that is plainly no business of a spiritual leader.
  - You are trained to use the [[Crozius Arcanum|crozius]] and other advanced wargear.
numbers: {price: 2}
