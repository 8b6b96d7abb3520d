name: Performer's Music
aliases: [Bardic Music]
topic: Magic
summary: Charm a person, hypnotise a crowd or counter a sound.
text: |
  As a [[Performer]], your uses of music each day are [[=base]] + your level + your
  [[Stats|Mind bonus]]. Spend one to do one of these:[^effects]

  - Charm one person.
  - Hypnotise a crowd.
  - Counter another effect that relies on sound.

  The GM sets any roll, range and duration. [[Feat Slots|Feats]] can add to this list.
numbers: {base: 2}
values:
  performances: {name: Performances, formula: "max(0, base + level + mind_bonus)"}
uses: {times: performances, per: day, label: false}
roll: performances
shown: false
unit: uses a day
examples:
  - {given: {level: 5, mind: 16}, expect: 10}
notes:
  - id: effects
    text: The source gives no rolls, ranges or durations for these, and no Performer feats.
