name: Attack Bike
summary: A fast, well-armed bike with Ruggedness [[=ruggedness]].
min_speed: 1
top_speed: 8
ruggedness: 2
passengers: 0
pilots: 1
weapons: ["Twin [[Bolter|bolter]]", "[[Multi-Melter]]"]
text: |
  It ignores Wounds equal to its [[Vehicle Damage|Ruggedness]] from each normal attack, and gives its
  occupants that much cover.

  In a [[Crashes|crash]], they take half its speed in Wounds, rounded down, less its Ruggedness if
  strapped in. Whatever it hits takes its speed plus its Ruggedness.
procedure: crash
examples:
  - {given: {speed: 8}, expect: {target: 10, strapped: 2}}
