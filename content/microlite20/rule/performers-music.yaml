name: Performer's Music
aliases: [Bardic Music]
topic: Magic
summary: Charm a person, hypnotise a crowd or counter a sound.
text: |
  A [[Performer]] can use music [[=base]] + level + [[Stats|Mind bonus]] times a day, to:

  - charm one person;
  - hypnotise a crowd;
  - counter another effect that relies on sound.

  [[Feat Slots|Feats]] can add to this list.
numbers: {base: 2}
values:
  performances: {name: Performances, formula: "max(0, base + level + mind_bonus)"}
uses: {times: performances, per: day}
roll: performances
unit: uses a day
examples:
  - {given: {level: 5, mind: 16}, expect: 10}
notes: The source gives no rolls, ranges or durations for these effects, and none of the feats.
