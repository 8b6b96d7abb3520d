name: Rolling Boulder
aliases: [Chased by Wolves, Outrunning a Tidal Wave]
topic: Chases
summary: Outrun a boulder down a tunnel, where hurrying risks a fall.
text: |
  The tunnel is [[=length]] squares long, at [[=square_feet]] ft a square. The boulder starts at one
  end, with the party [[=head_start]] squares ahead. Each turn the runners move, and then the boulder
  rolls [[=boulder_speed]] squares. Anyone it runs over is probably dead. Anyone who reaches the far
  end before it is safe.

  **Running.** Each turn you have [[=base_points]] + your [[Stats|Dexterity bonus]] movement points,
  and may roll up to [[=most_dice]] dice ([[=die]] each) for more. A square costs one point.

  **Tripping.** If any of your dice match, you fall when your move ends. Next turn you lose
  [[=momentum_loss]] points of momentum, and standing up costs another [[=stand_cost]].

  **Helping.** You can lift an adjacent runner for [[=base_help]] points less your Strength bonus,
  and never fewer than [[=least_help]].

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
  movement: {name: Movement points, roll: base_points + dex_bonus, unit: a turn}
  helping: {name: Cost of helping up, roll: "max(least_help, base_help - str_bonus)", unit: points}
procedure: [boulder_odds, boulder]
examples:
  - {text: Wyfy Cygnet has Dexterity 16., of: movement, given: {dexterity: 16}, expect: 9}
  - {text: Her Strength is 7., of: helping, given: {strength: 7}, expect: 6}
  - {text: Power Murderface has Dexterity 8., of: movement, given: {dexterity: 8}, expect: 5}
  - {text: His Strength is 18., of: helping, given: {strength: 18}, expect: 1}
  - text: The more dice you roll, the likelier a fall.
    of: boulder_odds
    expect: {trip_1: 0, trip_2: 1/6, trip_3: 4/9}
  - text: With Dexterity 10 and one die a turn, 2,227 of the 7,776 possible runs get out.
    of: boulder_odds
    given: {dexterity: 10}
    expect: {escape_1: 2227/7776}
  - text: >-
      Wyfy rolls double 2 and falls on square 23. Power rolls 15 for 20 points, spends 12 to reach her
      and 1 to lift her, and runs on with the other 7.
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
      The source does not say what happens on the boulder's own square. Here the boulder runs over
      anyone on a square that it reaches or passes.
  - id: fallen
    text: >-
      The source leaves some of a fall unsaid. Here a runner who is helped up still loses momentum, one
      who cannot afford to stand stays down (and loses momentum again if the dice match), and one who
      falls at the finish is safe. Runners go in any order, and adjacent means on the same square or
      the next.
