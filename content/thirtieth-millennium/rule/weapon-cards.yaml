name: Weapon Cards
aliases: [War-gear Card, Ranged Weapons, Melee Weapons]
summary: The figures that describe a weapon.
text: |
  A weapon's war-gear card gives its [[Weapongence]] TN, its fixed [[Damage]] level and any [[Edge]].

  - A **ranged** weapon also has an [[Effective Range|effective range]] and ammunition.
  - A **melee** weapon needs no ammunition. A shield icon gives its modifier to [[Block]] and
    [[Parry]] tests instead.
notes:
  - >-
    The cards were pictures, and are lost. Each weapon here has only the figures that the source's
    prose mentions. Its calculators ask for the rest.
