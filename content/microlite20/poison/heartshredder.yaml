name: Heartshredder
summary: Half a minute of brilliance, then save or die.
flavour: For a few heartbeats, the victim has never felt better.
duration: "[[=seconds]] seconds"
save: When the time is up
on_success: Lose half your [[Hit Points|hit points]] and half your [[Stats|Strength]].
on_failure: Your heart bursts, and you die.
text: The victim adds [[=rush]] to every roll for [[=seconds]] seconds, and then must save.
numbers: {rush: 2, seconds: 30, loss_divisor: 2}
values:
  save_dc: {name: Save DC, help: Ask the GM.}
  current_hp: {name: Hit points now, min: 1}
procedure: heartshredder
examples:
  - text: A victim with 21 hit points and Strength 15 beats DC 15.
    given: {save_dc: 15, save_bonus: 3, current_hp: 21, strength: 15}
    dice: [13]
    expect: {survives: true, hp_left: 11, strength_left: 8, save_chance: 2/5}
  - text: Equalling the DC is not enough.
    given: {save_dc: 15, save_bonus: 3, current_hp: 21, strength: 15}
    dice: [12]
    expect: {survives: false}
notes:
  - id: save
    text: >-
      The source gives no DC and names no save. Here the save is a check, made after the poison's
      bonus has ended. The hit points halved are those you have now, and each loss is rounded down.
  - The source leaves the number of rounds to your edition, and does not say whether lost Strength returns.
