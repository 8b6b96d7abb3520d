name: Armour Qualities
aliases: [Soak, Threshold]
summary: Soak, Threshold, weight and special qualities.
text: |
  The GM sets each armour's figures.[^lost]

  - **Threshold.** [[Damage]] below this level is stopped. A hit that reaches it gets through, and
    destroys the armour at that spot or across that section.
  - **Soak.** Subtract this from Damage that gets through.[^threshold] No number of hits this small
    wears the armour down in a battle.
  - **[[Weak Spot|Weak Spots]].** A hit on an unprotected part ignores the armour.
  - **Weight** can reduce your [[Action Points|action points]] and hinder all your Speed-related tests.
  - **Special qualities** make it stronger or weaker against a type of damage. A specialist can adjust
    them, as far as the technology allows.
notes:
  - id: lost
    text: The source's armour cards and headings are lost. The names here come from its descriptions.
  - id: threshold
    text: >-
      The source passes the "remaining" Damage once a hit equals the Threshold. We subtract Soak, since
      subtracting the Threshold would leave such a hit nothing, and Soak no use. Beside Soak, it
      describes Threshold only as where armour breaks. The [[Damage]] calculator offers each reading.
