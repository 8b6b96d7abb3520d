name: Chaplain
summary: A veteran who keeps the Chapter's rites and leads it into battle.
flavour: He presides at Initiation and Vindication, and his liturgies carry over the gunfire.
overlay: true
requires:
  - Imperial Space Marine
  - {value: level, min: 6}
  - Absolute Faith
  - Battlemaster
  - Combat Toughened
  - Hardened Psyche
  - Specialist
  - {value: purity_seals, min: 1}
text: |
  An [[Overlay Templates|overlay]] for marines alone, often taken after the lowest level allowed. It
  needs no gift beyond iron resolve and a [[Purity Seal]].

  - **Inherent ability:** [[Beyond Question]].
  - **Limitation:** [[Weight of Honour]].
  - **Talents:** [[Battle Cry]], [[Defiant]], [[Master of Ceremonies]], [[Righteous Fury]] and
    [[Sense Chaos]].
notes:
  - id: advances
    text: >-
      A Chaplain needs five talents by 6th level, but one who starts play with the overlay has only
      four advances by then. The builder counts them as written, so such a start works from 7th level.
examples:
  - text: A marine who rose through the ranks has six choices at 6th level, and five go on the talents.
    of: builder
    given:
      level: 6
      overlay: Chaplain
      purity_seals: 1
      talents: [Absolute Faith, Battlemaster, Combat Toughened, Hardened Psyche]
      specialisms: [Officer]
    expect: {advances_left: 1, max_wounds: 7, to_level: 15, faults: []}
