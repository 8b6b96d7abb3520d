name: Pursuit
aliases: [Conducting a Chase, Range Bands]
topic: Vehicles
summary: Speed opens or closes the gap, and each [[=margin]] that you win by shifts it a band.
text: |
  Choose the starting range band. Chase [[Arenas|arenas]] are 2 to 10 times the size of those on foot.
  Each round:

  1. **Set speeds.** Each driver may change [[Vehicle Speed|speed]] by up to
     [[=Vehicle Speed: change]] + Daring.
  2. **Set the difficulty.** Yours is your speed, or half that in flight. The quarry may add to both
     sides' difficulty. Then adjust for the [[Arena Types|arena]].
  3. **Roll for control.** Each driver makes a test, with dice that the GM chooses. Under your
     difficulty, you fail, and roll on [[Chase Failure]]. A disabled vehicle ends the chase.[^rolls]
  4. **Move.** Each vehicle moves one arena per point of speed. If that changes the gap, use the
     first band that fits it.[^gap]
  5. **Compare rolls.** If the higher roll succeeded, it shifts the range one band for every full
     [[=margin]] that it won by. If the pursuer is slower, count the arenas that it fell behind this
     round. It can come no closer than the band for a gap of that size.
  6. **Resolve any [[Crashes|crash]].**

  At the start and after a shift, the gap is the widest that the band allows, and at least
  [[=engagement]]. For Trailing, it is one more than for Following.
numbers: {margin: 3, engagement: 2}
columns: [Band, Gap in arenas, What it allows]
rows:
  Engagement: ["Up to [[=engagement]]", Boarding and ramming]
  Behind: [Up to half the pursuer's speed, Shooting in plain sight]
  Following: [Up to the pursuer's speed, Broken sight; +3 difficulty to shoot]
  Trailing: [Any more, Rare glimpses; +6 difficulty to shoot]
  Lost: [Reached only by a shift, The chase is over]
procedure: pursuit
examples:
  - text: Both drive at speed 4, and the pursuer starts Behind. The quarry rolls 14 against 8, and pulls two bands ahead.
    given: {band: Behind}
    steps:
      - {do: round, given: {quarry_speed: 4, pursuer_speed: 4, quarry_roll: 14, pursuer_roll: 8}, dice: []}
    expect: {now: Trailing}
  - text: At speed 8, a pursuer is Following 8 arenas back. The quarry drives at speed 4, and their rolls tie.
    given: {band: Following}
    steps:
      - {do: round, given: {quarry_speed: 4, pursuer_speed: 8, quarry_roll: 10, pursuer_roll: 10}, dice: []}
    expect: {gap: 4, now: Behind}
notes:
  - id: rolls
    text: The draft leaves this test's dice to the base game. A bonus from the foe's mishap cannot undo your failure.
  - id: gap
    text: >-
      The draft measures bands in "speed", read here as arenas. It never joins movement to bands: the gap
      after a shift, and the limit on closing, are readings.
