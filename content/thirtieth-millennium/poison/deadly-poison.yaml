name: Deadly Poison
summary: A test against death every turn, and Damage even if you pass.
successes_needed: 12
run_length: 3
lethal_every_turn: true
survival_damage: 1
text: |
  Test Regeneration each turn, minute or scene, as suits the poison, its source and the
  surroundings. You resist it with [[=successes_needed]] levels of Success across [[=run_length]]
  tests in a row.

  Until then, test [[Vitality]] against death every turn. Each test that you pass still does
  [[=survival_damage]] level of [[Wounds|Damage]]. The poison may hinder you in other ways too.
procedure: poison
notes:
  - id: run
    text: >-
      The levels are read as a total over your latest tests, and the poison ends as soon as you
      reach it. The source gives no starting TN and, for this poison, no penalty for failing
      Regeneration.
  - id: vitality
    text: >-
      The source gives Damage for each successful test without saying which. It is read as the
      Vitality test, made after that turn's Regeneration. The tracker takes one Regeneration test a
      turn.
examples:
  - text: Five levels on Regeneration are not enough. The victim passes Vitality and takes a Scratch.
    given: {endurance: 6}
    steps:
      - {do: test, given: {successes: 5}}
      - {do: survive}
    expect: {gained: 5, scratch: 1, status: Poisoned}
