name: Tests
aliases: [d100 Test, Degrees of Success, Skill Test]
summary: Roll [[=percentile]] at or under your modified skill.
core: true
text: |
  Add any bonuses and penalties to your skill to find your target.[^points] Roll [[=percentile]]: you
  succeed if you roll the target or less.

  You score one **degree of success** for every full [[=degree_margin]] points that you roll under the
  target, or one **degree of failure** for every full [[=degree_margin]] over it.
numbers:
  percentile: 1d100
  degree_margin: 10
values:
  modifier: {name: Modifier, default: 0, help: "Difficulty and bonuses, added together."}
pools:
  target: skill + modifier
  test: {name: Roll, roll: percentile}
  degrees: abs(target - test) / degree_margin
label: "[[=percentile]]"
outcomes:
  - {name: Success, when: test <= target, label: if you roll the target or less}
  - {name: Failure}
notes:
  - id: points
    text: The source writes both "+10" and "+10%". Both are read as points, here and for crew skill and Manoeuvrability.
examples:
  - text: Your skill is 45 and you have a +10 bonus. You roll 23, which is 32 under your target.
    given: {skill: 45, modifier: 10}
    dice: [23]
    expect: {target: 55, outcome: Success, degrees: 3}
  - given: {skill: 40}
    dice: [40]
    expect: {outcome: Success, degrees: 0}
  - text: Your skill is 35 and you have a -10 penalty. You roll 54, which is 29 over your target.
    given: {skill: 35, modifier: -10}
    dice: [54]
    expect: {chances: {Success: 1/4}, outcome: Failure, degrees: 2}
