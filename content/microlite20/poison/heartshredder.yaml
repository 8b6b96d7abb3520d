name: Heartshredder
summary: +[[=rush]] to every roll for [[=seconds]] seconds, then save or die.
flavour: For a few heartbeats, the victim has never felt better.
duration: "[[=seconds]] seconds"
save: "When the time is up: roll [[=Checks: die]] + your save bonus, and beat the GM's DC"
on_success: >-
  Lose half your current [[Hit Points|hit points]] and half your [[Stats|Strength]] score, rounding each
  loss down.
on_failure: Your heart bursts, and you die.
text: While the poison lasts, add [[=rush]] to all your rolls. The bonus ends before you save.[^save]
numbers: {rush: 2, seconds: 30, loss_divisor: 2}
values:
  save_dc: {name: Save DC, help: Ask the GM.}
  current_hp: {name: Hit points now, min: 1}
procedure: heartshredder
examples:
  - text: You have 21 hit points, Strength 15 and a save bonus of +3. You roll 13, and beat DC 15.
    given: {save_dc: 15, save_bonus: 3, current_hp: 21, strength: 15}
    dice: [13]
    expect: {survives: true, hp_left: 11, strength_left: 8, save_chance: 2/5}
  - given: {save_dc: 15, save_bonus: 3, current_hp: 21, strength: 15}
    dice: [12]
    expect: {survives: false}
notes:
  - id: save
    text: >-
      The source gives no DC, and does not say whether the bonus helps the save, which hit points are
      halved, or whether Strength returns.
