name: Beyond Question
summary: Citizens pay to slight you, and marines obey you.
template: Chaplain
nature: Inherent ability
text: |
  - To show you disrespect to your face, an Imperial citizen must hand you [[=price]] of their
    [[Awesome Points]]. These do not count towards a level.
  - Your Chapter's marines obey you if they rank below Captain, though you do not command them. They
    may refuse an order that plainly lies outside your care of the Chapter's soul.
  - You can use the [[Crozius Arcanum|crozius]] and other advanced wargear.
numbers: {price: 2}
