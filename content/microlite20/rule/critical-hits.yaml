name: Critical Hits
core: true
topic: Combat
summary: A natural 20 deals maximum damage.
text: |
  When you roll a natural 20 on an [[Attacks and Damage|attack]], do not roll damage: deal the most that
  you could have rolled.
