name: Rhino
summary: An armoured carrier for [[=passengers]] marines.
min_speed: 1
top_speed: 5
ruggedness: 5
passengers: 10
pilots: 1
weapons: ["Twin [[Bolter|bolter]]"]
text: |
  It ignores Wounds equal to its [[Vehicle Damage|Ruggedness]] from each normal attack, and gives its
  occupants that much cover.

  In a [[Crashes|crash]], they take half its speed in Wounds, rounded down, less its Ruggedness if
  strapped in. Whatever it hits takes its speed plus its Ruggedness.
procedure: crash
examples:
  - {given: {speed: 3}, expect: {target: 8}}
