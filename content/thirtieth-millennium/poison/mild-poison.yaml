name: Mild Poison
aliases: [Poison Damage]
summary: Hurts at each failed Regeneration test.
successes_needed: 3
run_length: 3
failure_resets: true
tn_rise: 2
failure_damage: 1
text: |
  Test Regeneration each turn, minute or scene, as suits the poison, its source and the
  surroundings. You resist it with [[=successes_needed]] levels of Success across [[=run_length]]
  tests in a row.

  Each failure wipes out the levels gained so far, adds [[=tn_rise]] to the TN of later tests, and
  does [[=failure_damage]] level of [[Wounds|Damage]]. The poison may hinder you in other ways too.
procedure: poison
notes:
  - id: run
    text: >-
      The levels are read as a total over your latest tests, and the poison ends as soon as you
      reach it. The source gives no starting TN.
examples:
  - text: Two levels, then a failure that wipes them out, raises the TN and leaves a Scratch.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 0}}
    expect: {gained: 0, tn: 12, scratch: 1, status: Poisoned}
  - text: One level in each of three tests is enough.
    steps:
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 1}}
    expect: {gained: 3, status: Resisted}
