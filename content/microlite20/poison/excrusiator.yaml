name: Excrusiator
aliases: [Excruciator]
summary: For hours, every die the victim rolls hurts them.
flavour: The harder the victim tries, the worse it gets.
duration: "[[=hours]] hours"
save: Once, at the start
on_success: All the poison's damage is halved.
on_failure: Take its damage in full.
text: |
  While it lasts, each roll brings agony. The victim takes damage equal to half the natural result:
  what the dice show, before any bonus.
numbers: {hours: 1d6, pain_divisor: 2, save_divisor: 2}
values:
  save_dc: {name: Save DC, help: Ask the GM.}
procedure: excrusiator
examples:
  - text: The save fails. A natural 17 then deals 8, and a natural 6 deals 3.
    given: {save_dc: 15}
    steps:
      - {do: poison, dice: [4, 9]}
      - {do: suffer, given: {natural: 17}}
      - {do: suffer, given: {natural: 6}}
    expect: {hours: 4, saved: false, damage: 3, total_damage: 11}
  - text: After a successful save, the natural 17 deals only 4.
    given: {save_dc: 15}
    steps:
      - {do: poison, dice: [4, 16]}
      - {do: suffer, given: {natural: 17}}
    expect: {saved: true, damage: 4}
notes:
  - id: save
    text: >-
      The source gives no DC and names no save. Here the save is a check, only the victim's own later
      rolls hurt, and damage is rounded down.
