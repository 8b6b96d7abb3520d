name: Land Raider
summary: A heavy tank that carries a squad.
min_speed: 1
top_speed: 5
ruggedness: 7
passengers: 10
terminators: 5
pilots: 1
gunners: 2
weapons: ["Two twin [[Lascannon|lascannons]]", "Twin [[Heavy Bolter|heavy bolters]]"]
procedure: crash
examples:
  - {given: {speed: 5}, expect: {target: 12, strapped: 0, loose: 2}}
notes:
  - >-
    The draft has no rule for twin weapons.
