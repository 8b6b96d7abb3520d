name: Called Shot
aliases: [Aimed Shot]
requires: [Steady Aim]
text: |
  Take -2 to hit and add 1d6 damage. It stacks with [[Steady Aim|your aim]].
