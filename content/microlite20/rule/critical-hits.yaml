name: Critical Hits
core: true
topic: Combat
summary: A natural 20 deals maximum damage.
text: When the die of an [[Attacks and Damage|attack]] shows 20, do not roll damage. It is the most that you could have rolled.
