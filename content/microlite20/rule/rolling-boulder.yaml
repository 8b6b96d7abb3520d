name: Rolling Boulder
aliases: [Chased by Wolves, Outrunning a Tidal Wave]
topic: Chases
summary: Outrun a boulder down a tunnel, where hurrying risks a fall.
text: |
  You start [[=head_start]] squares ahead of the boulder, in a tunnel [[=length]] squares long
  ([[=square_feet]] ft each). Each turn the runners move, in any order, and then the boulder rolls
  [[=boulder_speed]] squares. If it reaches your square,[^square] you are probably dead. Reach the far end first and you are safe, even if
  you trip there.

  **Running.** Your movement points each turn are [[=base_points]] + your [[Stats|Dexterity bonus]]. You
  may roll [[=die]] for more, or up to [[=most_dice]] such dice at once. A square costs 1 point.

  **Tripping.** If any of your dice match, you fall when your move ends. Next turn you lose
  [[=momentum_loss]] points, even if helped up. Standing up by yourself costs another [[=stand_cost]];
  if you cannot pay, you stay down.[^fallen]

  **Helping.** To lift a runner on or next to your square, pay [[=base_help]] points minus your Strength
  bonus (at least [[=least_help]]).

  The same rules serve for a wolf pack or a tidal wave.
numbers:
  length: 60
  square_feet: 5
  head_start: 10
  boulder_speed: 12
  base_points: 6
  die: 1d6
  most_dice: 3
  momentum_loss: 2
  stand_cost: 4
  base_help: 4
  least_help: 1
rolls:
  movement: {name: Movement points, roll: base_points + dex_bonus, unit: a turn, shown: false}
  helping: {name: Cost of helping up, roll: "max(least_help, base_help - str_bonus)", unit: points, shown: false}
procedure: [boulder_odds, boulder]
examples:
  - text: Wyfy Cygnet, with Dexterity 16 (+3), works out her movement points.
    of: movement
    given: {dexterity: 16}
    expect: 9
  - text: Wyfy has Strength 7 (−2), and stops to help someone up.
    of: helping
    given: {strength: 7}
    expect: 6
  - {of: movement, given: {dexterity: 8}, expect: 5}
  - {of: helping, given: {strength: 18}, expect: 1}
  - of: boulder_odds
    expect: {trip_1: 0, trip_2: 1/6, trip_3: 4/9}
  - of: boulder_odds
    given: {dexterity: 10}
    expect: {escape_1: 2227/7776}
  - text: >-
      Wyfy has 9 movement points, rolls double 2, and falls after 13 squares. Power Murderface has 5 and
      rolls 15 more. He spends 12 to reach her and 1 to lift her, and runs on with the other 7.
    of: boulder
    given:
      runners:
        - {name: Wyfy, strength: 7, dexterity: 16}
        - {name: Power, strength: 18, dexterity: 8}
    steps:
      - {do: roll, given: {dice: 2}, dice: [2, 2]}
      - {do: roll, given: {dice: 3}, dice: [4, 5, 6]}
      - {do: help_1}
    expect: {square_1: 23, square_2: 29, boulder: 12}
notes:
  - id: square
    text: >-
      The source covers only those whom the boulder "moves over". Here the square where it stops counts
      too.
  - id: fallen
    text: >-
      The source does not cover falling at the finish, lacking the points to stand, or whether help
      saves your momentum. A runner who stays down can trip again.
