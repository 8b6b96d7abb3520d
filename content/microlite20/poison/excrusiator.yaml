name: Excrusiator
aliases: [Excruciator]
summary: For [[=hours]] hours, every roll that the victim makes hurts them.
flavour: The harder the victim tries, the worse it gets.
duration: "[[=hours]] hours"
save: "Once, when you are poisoned: roll [[=Checks: die]] + your save bonus, and beat the GM's DC"
on_success: Halve that damage again, rounded down.
on_failure: Take that damage in full.
text: |
  While the poison lasts, every roll that you make[^save] is agony. Take damage equal to half of what
  the dice show before any bonus, rounded down.
numbers: {hours: 1d6, pain_divisor: 2, save_divisor: 2}
values:
  save_dc: {name: Save DC, help: Ask the GM.}
procedure: excrusiator
examples:
  - text: >-
      The poison lasts 4 hours, and you fail the save. You later roll a natural 17 and take 8 damage,
      then a natural 6.
    given: {save_dc: 15}
    steps:
      - {do: poison, dice: [4, 9]}
      - {do: suffer, given: {natural: 17}}
      - {do: suffer, given: {natural: 6}}
    expect: {hours: 4, saved: false, damage: 3, total_damage: 11}
  - given: {save_dc: 15}
    steps:
      - {do: poison, dice: [4, 16]}
      - {do: suffer, given: {natural: 17}}
    expect: {saved: true, damage: 4}
notes:
  - id: save
    text: The source says "any dice rolled", read here as the victim's own. It gives no DC, and no rounding.
