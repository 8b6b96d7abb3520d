name: Armour Qualities
aliases: [Soak, Threshold]
summary: Soak, Threshold, weight and special qualities.
text: |
  - **Soak** is the [[Damage]] that you ignore. No number of hits that small will wear the armour
    down in a battle, even on one spot.
  - **Threshold** is the Damage that is too much for it. Such a hit destroys the protection at that
    spot, or across the whole section.
  - **[[Weak Spot|Weak Spots]]** are whatever it leaves unprotected.
  - **Weight** can reduce your [[Action Points|action points]] and your manoeuvrability, which is
    every test related to Speed.
  - **Special qualities** make it stronger or weaker against a type of damage. A specialist can
    adjust them, as far as the technology allows.

  The armours here are broad templates, for players to adjust and upgrade as they gain standing,
  renown and rare materials. Some armour, such as a Knight House's heirlooms, never leaves its own
  circle.
notes:
  - id: threshold
    text: >-
      The source describes Threshold twice. In the damage step, no Damage gets through until it
      reaches the Threshold. Beside Soak, the Threshold is only where the armour is destroyed. The
      calculator applies both unless you choose otherwise: nothing passes below the Threshold, and
      from there up the armour breaks and takes off only its Soak.
