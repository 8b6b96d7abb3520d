name: Deadly Poison
summary: Resist with [[=successes_needed]] levels of Success. Until then, pass Vitality every turn or die.
successes_needed: 12
run_length: 3
lethal_every_turn: true
survival_damage: 1
text: |
  Test Regeneration over several turns, minutes or scenes. The GM sets the first TN and how often you
  test, to suit the poison, its source and the surroundings. You resist the poison once your last
  [[=run_length]] tests total [[=successes_needed]] or more levels of Success.

  Until then, test [[Vitality]] every turn, after any Regeneration test. If you fail it, you die. If
  you pass it, take [[=survival_damage]] level of [[Wounds|Damage]].[^vitality]

  The poison may also hinder you in other ways.
procedure: poison
notes:
  - id: vitality
    text: >-
      The source deals Damage for "each successful test", read here as Vitality. The tracker assumes
      one Regeneration test a turn.
examples:
  - text: You roll 5 levels of Success on Regeneration, and then pass your Vitality test.
    given: {endurance: 6}
    steps:
      - {do: test, given: {successes: 5}}
      - {do: survive}
    expect: {gained: 5, scratch: 1, status: Poisoned}
