name: Imperial Space Marine
aliases: [Space Marine, Marine]
summary: The template that every character starts from.
flavour: You outlived a death world, took the geneseed, and gave up being human to become a weapon.
overlay: false
text: |
  - **Inherent ability:** [[More Human Than Human]].
  - **Limitation:** [[Total Commitment]].
  - **Talents:** [[Absolute Faith]], [[Battlemaster]], [[Combat Toughened]], [[Hardened Psyche]] and
    [[Specialist]].
