name: Attack Bike
summary: Fast, well armed and barely protected.
min_speed: 1
top_speed: 8
ruggedness: 2
passengers: 0
pilots: 1
weapons: ["Twin [[Bolter|bolter]]", "[[Multi-Melter]]"]
procedure: crash
examples:
  - {given: {speed: 8}, expect: {target: 10, strapped: 2}}
notes:
  - >-
    The draft has no rule for twin weapons.
