name: Improved Talents
aliases: [Upgrades]
topic: Advancement
summary: Spend an advance to make a talent better.
text: |
  With the GM's approval, spend an [[Character Advancement|advance]] to improve one of your talents. It
  can take each improvement that suits it once, and some talents suit none.[^suits]

  - **[[Using Talents|Frequency]]:** Rested becomes Arena, or Arena becomes Constant.
  - **Damage:** +[[=more_wounds]] Wound with an attack.
  - **Accuracy:** +[[=to_hit]] to hit with an attack.
  - **Attribute roll:** +[[=attribute_roll]].
  - **Cost:** [[=discount]] [[Awesome Points|Awesome Point]] less.
  - **Speed:** a focus action becomes a move action, or the next [[Actions|action]] that the talent lists.
  - Any upgrade that the talent itself gives.

  An improvement counts as a talent from the same template.

  Improvements generally cannot penalise a foe's attribute or combat test, lessen damage taken,
  give you Awesome Points automatically, raise your own total of Wounds, or improve healing.
numbers: {more_wounds: 1, to_hit: 1, attribute_roll: 2, discount: 1}
notes:
  - id: suits
    text: >-
      The draft's underlining of what can be improved is lost, so the builder allows each improvement that
      could suit. Battle Cry lists two of speed, and may take both.
