name: Wounds
aliases: [Wound Track, Regular Damage, Scratch, Light Wound, Severe Wound, Deadly Wound]
summary: A hit marks one wound of its level, or the next level up when that is full.
text: |
  Each hit marks one wound, by its level of [[Damage]]:

  1. **Scratch.**
  2. **Light.** From this level up, test [[Resist Pain]].
  3. **Severe.** From this level up, test [[Vitality]] each round until the wound is treated.
  4. **Deadly.** Also test Vitality at once, to survive.

  Endurance sets your [[Wound Capacity|capacity]] at each level. When a level is full, the wound
  moves up to the next. The wounds that you already have stay.
procedure: wound_track
notes:
  - id: above_deadly
    text: The source names no level above Deadly. A hit of more than 4 levels counts here as one Deadly wound.
  - id: overflow
    text: >-
      The source does not say what follows when Deadly wounds pass their capacity. With no level
      left to move to, it is read as death, with no Vitality test. Where Endurance gives no Deadly
      capacity, the first such wound kills.
  - id: moved_up
    text: A wound that moves up is read as calling for the tests of the level where it lands.
examples:
  - text: At Endurance 6, three 1-level hits leave 2 Scratches and 1 Light wound.
    given: {endurance: 6}
    steps:
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
    expect: {scratch: 2, light: 1, severe: 0, deadly: 0}
  - text: A 3-level kick then adds 1 Severe wound.
    given: {endurance: 6}
    steps:
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 1}}
      - {do: hit, given: {levels: 3}}
    expect: {scratch: 2, light: 1, severe: 1, deadly: 0}
