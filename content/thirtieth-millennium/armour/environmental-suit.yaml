name: Environmental Suit
aliases: [Mark II Power Armour]
summary: The rare mining suit that became Mark II Power Armour.
flavour: The emblem of the Imperium's might began in its mines.
needs: Near-transhuman physique and power-tech training
resists: Heat, pressure, poison gas, radiation and falling debris
text: |
  An extremely rare heavy suit, made for the deadliest mines. The Astartes' Mark II Power Armour grew
  out of it.
