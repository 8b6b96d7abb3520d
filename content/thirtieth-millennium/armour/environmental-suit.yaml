name: Environmental Suit
aliases: [Mark II Power Armour]
summary: The rare mining suit that became Mark II Power Armour.
flavour: The emblem of the Astartes began as a miner's overalls.
needs: Near-transhuman physique and power-tech training
resists: Heat, pressure, poison gas, radiation and falling debris
text: |
  An extremely rare heavy suit, made for the deadliest mines. The Mark II Power Armour of the
  Astartes grew out of it.
notes:
  - >-
    Its heading and card are lost. The name comes from its description, and the GM supplies its
    [[Armour Qualities|Soak, Threshold]] and modifiers.
