name: Strong Poison
summary: Hurts at each failed Regeneration test, and in the end can kill.
successes_needed: 6
run_length: 3
failure_resets: true
tn_rise: 3
failure_damage: 1
lethal_failure: 3
text: |
  Test Regeneration each turn, minute or scene, as suits the poison, its source and the
  surroundings. You resist it with [[=successes_needed]] levels of Success across [[=run_length]]
  tests in a row.

  Each failure wipes out the levels gained so far, adds [[=tn_rise]] to the TN of later tests, and
  does [[=failure_damage]] level of [[Wounds|Damage]]. The poison may hinder you in other ways too.

  From failure number [[=lethal_failure]] on, each one also calls for a [[Vitality]] test against
  death.
procedure: poison
notes:
  - id: run
    text: >-
      The levels are read as a total over your latest tests, and the poison ends as soon as you
      reach it. Failures are counted whether or not they come in a row. The source gives no
      starting TN.
examples:
  - text: At Endurance 6, three failures leave 2 Scratches and a Light wound, and call for Vitality.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: test, given: {successes: 0}}
      - {do: test, given: {successes: 0}}
      - {do: test, given: {successes: 0}}
    expect: {tn: 19, scratch: 2, light: 1, status: Test Vitality}
  - text: Only the last three tests count, so 2, 1, 2 and 2 levels make 5.
    steps:
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 2}}
    expect: {gained: 5, status: Poisoned}
