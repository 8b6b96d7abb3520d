name: Wounds
aliases: [Wound Track, Regular Damage, Scratch, Light Wound, Severe Wound, Deadly Wound]
summary: A hit marks one wound of its level, or the next level up when that is full.
text: |
  Each hit gives you one wound, by its level of [[Damage]]:

  1. **Scratch.**
  2. **Light.** Test [[Resist Pain]].
  3. **Severe.** Test Resist Pain. Test [[Vitality]] every round until it is treated.
  4. **Deadly** (this level or higher).[^above_deadly] Pass a Vitality test at once, or die. Then test
     as for Severe.

  Your Endurance sets [[Wound Capacity|how many]] wounds of each level you can hold. If a level is full,
  take a wound of the next level with room instead, and make its tests.[^moved_up] Your earlier wounds
  stay. If Deadly has no room, take the Deadly wound anyway and test as usual.[^overflow]
procedure: wound_track
notes:
  - id: above_deadly
    text: The source names no level above Deadly, so a bigger hit is one Deadly wound.
  - id: moved_up
    text: A wound that moves up is read as calling for the tests of its new level.
  - id: overflow
    text: >-
      The source gives every Deadly wound a Vitality test, and no penalty for passing your Deadly
      capacity. A harsher GM may rule that passing it kills outright.
examples:
  - text: With Endurance 6, you take three punches of Damage level 1.
    given: {endurance: 6}
    steps:
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
    expect: {scratch: 2, light: 1, severe: 0, deadly: 0}
  - text: After those punches, you take a kick of Damage level 3.
    given: {endurance: 6}
    steps:
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 3}}
    expect: {scratch: 2, light: 1, severe: 1, deadly: 0}
