name: Rhino
summary: An armoured troop carrier.
min_speed: 1
top_speed: 5
ruggedness: 5
passengers: 10
pilots: 1
weapons: ["Twin [[Bolter|bolter]]"]
procedure: crash
examples:
  - {given: {speed: 3}, expect: {target: 8}}
notes:
  - >-
    The draft has no rule for twin weapons.
