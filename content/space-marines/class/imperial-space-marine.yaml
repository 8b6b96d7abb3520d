name: Imperial Space Marine
aliases: [Space Marine, Marine]
summary: The template that every character starts from.
flavour: You outlived a death world, took the geneseed, and gave up being human to become a weapon.
overlay: false
text: |
  Every character starts with this template, and takes one of its talents at level 1.

  - **Inherent ability:** [[More Human Than Human]].
  - **Limitation:** [[Total Commitment]].
  - **Talents to choose from:** [[Absolute Faith]], [[Battlemaster]], [[Combat Toughened]],
    [[Hardened Psyche]] and [[Specialist]].
