name: Base Game
aliases: [Fictive Avengers, Attribute Tests, Criticals, Face Die]
topic: Playing
summary: Attribute tests, criticals and the Face Die come from Fictive Avengers.
text: |
  These rules build on another game, *Fictive Avengers*. Take the following from it, or let the GM
  decide them:

  - the dice for an attribute test
  - the dice and the table for a critical roll
  - which die is the Face Die
  - the phases of a round
  - the Stack, and the [[Awesome Points]] that you start with
  - the penalty for carrying too much
