name: Gun Ranges
aliases: [Range]
topic: Shooting
summary: What distance does to a gun's roll to hit.
text: |
  Count the [[Arenas|arenas]] to your target, where 0 is your own, and add your gun's figure to the roll
  to hit. The last row needs a line of sight.

  *Pistol* includes SMGs. *Rifle* is an assault or hunting rifle, or any gun with rifle range.[^rifle]
values:
  distance: {name: Arenas away, default: 1, min: 0}
roll: distance
columns: [Arenas, Pistol, Rifle, Sniper]
rows:
  0: ["Short +2", "Short +0", "Short -2"]
  1: ["Medium +0", "Short +0", "Short -2"]
  2: ["Medium +0", "Medium +2", "Medium +0"]
  3-5: ["Long -2", "Medium +2", "Medium +0"]
  6-9: ["Extreme -4", "Long +0", "Long +2"]
  10+: [Out of range, "Extreme -2", "Extreme +0"]
label: false
examples:
  - {given: {distance: 4}, expect: {outcome: 3-5}}
notes:
  - id: rifle
    text: >-
      "Rifle range" is not read as a sniper's. A rifle's short range includes its own arena.
