name: Mild Poison
aliases: [Poison Damage]
summary: Resist with [[=successes_needed]] levels of Success. Each failure deals [[=failure_damage]] level of Damage.
successes_needed: 3
run_length: 3
failure_resets: true
tn_rise: 2
failure_damage: 1
text: |
  Test Regeneration over several turns, minutes or scenes. The GM sets the first TN and how often you
  test, to suit the poison, its source and the surroundings.[^pace] You resist the poison once your last
  [[=run_length]] tests total [[=successes_needed]] or more levels of Success.[^run]

  Each time you fail, take [[=failure_damage]] level of [[Wounds|Damage]], lose the levels of Success
  gained so far, and add [[=tn_rise]] to the TN of all later tests.

  The poison may also hinder you in other ways.
procedure: poison
notes:
  - id: pace
    text: The source spreads the tests over turns, minutes or scenes, but sets no interval between them.
  - id: run
    text: The levels are read as a total over your latest tests. Reaching it early ends the poison.
examples:
  - text: Against a first TN of 10, you roll 2 levels of Success and then fail a test.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 0}}
    expect: {gained: 0, tn: 12, scratch: 1, status: Poisoned}
  - steps:
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 1}}
    expect: {gained: 3, status: Resisted}
