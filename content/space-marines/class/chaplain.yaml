name: Chaplain
summary: A veteran who keeps the Chapter's rites and leads it into battle.
flavour: He conducts the rites of Initiation and Vindication, and chants the liturgies of battle.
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
  You keep the Chapter's rites and lead your brothers to war. Add this
  [[Overlay Templates|overlay]] to your marine's template once you meet its
  requirements.[^talents] Many marines do so only at a higher level.[^advances]

  - **Inherent ability:** [[Beyond Question]].
  - **Limitation:** [[Weight of Honour]].
  - **Talents to choose from:** [[Battle Cry]], [[Defiant]], [[Master of Ceremonies]],
    [[Righteous Fury]] and [[Sense Chaos]].
examples:
  - of: builder
    given:
      level: 6
      overlay: Chaplain
      purity_seals: 1
      talents: [Absolute Faith, Battlemaster, Combat Toughened, Hardened Psyche]
      specialisms: [Officer]
    expect: {advances_left: 1, max_wounds: 7, to_level: 15, faults: []}
notes:
  - id: talents
    text: The draft requires all five marine talents, then says that a Chaplain needs "no special talents". Here you need all five.
  - id: advances
    text: A Chaplain who starts play with the overlay has only four advances by level 6, so must start at level 7.
