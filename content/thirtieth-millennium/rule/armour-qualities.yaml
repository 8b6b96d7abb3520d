name: Armour Qualities
aliases: [Soak, Threshold]
summary: Soak, Threshold, weight and special qualities.
text: |
  The GM sets each armour's figures.[^lost]

  - **Threshold.** [[Damage]] below this level is stopped. A hit that reaches it gets through, and
    destroys the armour at that spot or across that section.
  - **Soak.** Subtract this from Damage that gets through.[^threshold] Hits that it soaks completely
    do not wear the armour down in a battle.
  - **[[Weak Spot|Weak Spots]].** A hit on an unprotected part ignores the armour.
  - **Weight** can reduce your [[Action Points|action points]] and hinder all your Speed-related tests.
  - **Special qualities** make it stronger or weaker against a type of damage. A specialist can adjust
    them, as far as the technology allows.
notes:
  - id: lost
    text: The source's armour cards and headings are lost. The names here come from its descriptions.
  - id: threshold
    text: >-
      The source lets the "remaining" Damage through once a hit equals the Threshold. That is read as
      what Soak leaves: if you subtracted the Threshold, such a hit would do nothing, and Soak would
      never count. Elsewhere the source makes Threshold only the point at which armour breaks. The
      [[Damage]] calculator offers all three readings.
