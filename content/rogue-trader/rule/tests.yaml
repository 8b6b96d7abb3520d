name: Tests
aliases: [d100 Test, Degrees of Success, Skill Test]
summary: Roll d100 at or under your modified skill.
core: true
text: |
  Add any modifiers to your skill and roll [[=percentile]]. You succeed on that number or less.

  Each full [[=degree_margin]] points between the roll and that number is one **degree** of success
  or of failure.
numbers:
  percentile: 1d100
  degree_margin: 10
values:
  modifier: {name: Modifier, default: 0, help: "Difficulty and bonuses, added together."}
procedure: skill_test
notes:
  - The components write some bonuses as "+10" and others as "+10%". Both are read as points added to the skill.
examples:
  - text: Skill 45 with a +10 bonus needs 55. A roll of 23 is 32 under.
    given: {skill: 45, modifier: 10}
    dice: [23]
    expect: {target: 55, success: true, degrees: 3}
  - text: A roll of exactly the target succeeds, with no degrees.
    given: {skill: 40}
    dice: [40]
    expect: {success: true, degrees: 0}
  - text: Skill 35 at -10 needs 25. A roll of 54 is 29 over.
    given: {skill: 35, modifier: -10}
    dice: [54]
    expect: {chance: 1/4, success: false, degrees: 2}
