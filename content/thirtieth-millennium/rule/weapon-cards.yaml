name: Weapon Cards
aliases: [War-gear Card, Ranged Weapons, Melee Weapons]
summary: The figures that describe a weapon. The GM sets those that are missing.
text: |
  Each weapon has a [[Weapongence]] TN and a fixed [[Damage]] level. Some also have an [[Edge]].

  - A **ranged** weapon has an [[Effective Range|effective range]] and ammunition.
  - A **melee** weapon needs no ammunition. It has a modifier to your [[Block]] and [[Parry]] tests.

  The weapons here lack most of these figures.[^lost] The GM sets them, guided by each weapon's
  description.
notes:
  - id: lost
    text: >-
      The source's war-gear cards were pictures, and are lost. Each weapon has only the figures that
      its prose gives.
