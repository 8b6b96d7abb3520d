name: Vitality
aliases: [Augmentations]
summary: The test to survive Deadly wounds, untreated wounds and augmentation.
text: |
  Test Vitality when you take a Deadly [[Wounds|wound]], or have a permanent augmentation fitted. The
  GM sets the TN. If you fail, you die.

  Also test it every full round while you have an untreated Severe or Deadly wound. If you fail, a
  Severe wound becomes Deadly, with no new [[Resist Pain]] test, and a Deadly wound kills
  you.[^worsening]

  Your body can bear as many augmentations as your Vitality level.
numbers:
  untreated_from_level: 3
  survival_from_level: 4
notes:
  - id: worsening
    text: The source says only that the wound goes up a level. Above Deadly, that is read as death.
