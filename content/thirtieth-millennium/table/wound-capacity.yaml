name: Wound Capacity
aliases: [Table A]
summary: How many wounds of each level your Endurance can bear.
text: |
  Your Endurance sets how many [[Wounds|wounds]] of each level you can hold. When a level is full, a
  new wound of that level moves up to the next with room.

  A Deadly wound can go no higher. Take it even if you have no room for it, and test [[Vitality]] to
  survive.
roll: endurance
label: false
columns: [Endurance, Scratch, Light, Severe, Deadly]
rows:
  1-3: [1, 1, 1, 0]
  4-6: [2, 2, 2, 1]
  7-9: [3, 3, 3, 1]
  10: [4, 4, 4, 2]
examples:
  - {given: {endurance: 6}, expect: {outcome: 4-6}}
  - {of: builder, given: {endurance: 3}, expect: {scratch: 1, light: 1, severe: 1, deadly_room: 0}}
