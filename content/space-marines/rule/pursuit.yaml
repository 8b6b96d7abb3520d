name: Pursuit
aliases: [Conducting a Chase, Range Bands]
topic: Vehicles
summary: A vehicle chase, in range bands.
text: |
  Each round, a vehicle covers as many [[Arenas|arenas]] as the [[Vehicle Speed|speed]] it began the
  round at. These arenas are from 2 to 10 times the size of those on foot.

  1. Settle each vehicle's speed, with any changes.
  2. Settle the range band between them.
  3. The quarry may raise the difficulty, which the pursuer must match to keep up. Allow for the
     [[Arena Types|arena]], and roll.
  4. A driver who fails rolls on [[Chase Failure]].
  5. For each [[=margin]] by which one roll beats the other, that side may shift the range one band.
  6. Work out any [[Crashes|crash]].
numbers: {margin: 3}
columns: [Band, Gap, What it allows]
rows:
  Engagement: [Within 2 speed, Boarding and ramming]
  Behind: [Within half the pursuer's speed, "Shooting, in plain sight"]
  Following: [Within the pursuer's speed, "Broken sight; shots are 3 harder"]
  Trailing: [Further, "Rare glimpses; shots are 6 harder"]
  Lost: [Gone, The chase is over]
procedure: pursuit
examples:
  - text: The quarry rolls 6 higher, and pulls two bands ahead.
    given: {band: Behind}
    steps:
      - {do: round, given: {quarry_speed: 4, pursuer_speed: 4, quarry_roll: 14, pursuer_roll: 8}, dice: []}
    expect: {now: Trailing}
notes:
  - id: rolls
    text: >-
      The draft does not give the dice for these tests, so type each side's total. A total below the
      difficulty fails. A side that failed moves no bands, and a side that wins moves all it can.
  - id: difficulty
    text: >-
      A side's difficulty is read as that of ordinary driving, plus what the quarry adds, and then
      changed by the arena. A bonus from the foe's mishap moves bands but cannot undo a failure. A
      disabled vehicle ends the chase, and other mishaps are left to the GM.
  - >-
    The draft measures the gaps in "speed", and does not say how that relates to arenas. It gives
    none for Trailing or Lost.
