name: Strong Poison
summary: Resist with [[=successes_needed]] levels of Success. Each failure deals Damage, and [[=lethal_failure]] failures can kill.
successes_needed: 6
run_length: 3
failure_resets: true
tn_rise: 3
failure_damage: 1
lethal_failure: 3
text: |
  Test Regeneration over several turns, minutes or scenes. The GM sets the first TN and how often you
  test, to suit the poison, its source and the surroundings.[^pace] You resist the poison once your last
  [[=run_length]] tests total [[=successes_needed]] or more levels of Success.

  Each time you fail, take [[=failure_damage]] level of [[Wounds|Damage]], lose the levels of Success
  gained so far, and add [[=tn_rise]] to the TN of all later tests. When you have failed
  [[=lethal_failure]] times in all,[^failures] and at each failure after that, you must also pass a
  [[Vitality]] test or die.

  The poison may also hinder you in other ways.
procedure: poison
notes:
  - id: pace
    text: The source sets no interval. The tests are read as for [[Mild Poison]].
  - id: failures
    text: Failures are counted whether or not they come in a row.
examples:
  - text: With Endurance 6 and a first TN of 10, you fail three tests.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: test, given: {successes: 0}}
      - {do: test, given: {successes: 0}}
      - {do: test, given: {successes: 0}}
    expect: {tn: 19, scratch: 2, light: 1, status: Test Vitality}
  - text: You roll 2, 1, 2 and 2 levels of Success. Only the last three tests count.
    steps:
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 1}}
      - {do: test, given: {successes: 2}}
      - {do: test, given: {successes: 2}}
    expect: {gained: 5, status: Poisoned}
