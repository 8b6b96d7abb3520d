name: Vitality
aliases: [Augmentations]
summary: The test to survive Deadly wounds, untreated wounds and augmentation.
text: |
  Test Vitality to survive when you:

  - take a Deadly [[Wounds|wound]] (level [[=survival_from_level]])
  - have a permanent augmentation put in

  An untreated Severe or Deadly wound (level [[=untreated_from_level]] and up) also calls for a test
  every full round. If you fail, it gets a level worse.

  Your Vitality level is the most augmentations that your body can bear.
numbers:
  untreated_from_level: 3
  survival_from_level: 4
notes:
  - The source gives no TN for these tests.
  - id: worsening
    text: >-
      The source says only that an untreated wound goes up a level. Here the worse wound replaces
      it, with no new Resist Pain test, and a failed test for a Deadly wound is death.
