name: Land Speeder
summary: The Chapter's fastest vehicle, with a top speed of [[=top_speed]].
min_speed: 1
top_speed: 9
ruggedness: 3
passengers: 0
pilots: 1
gunners: 1
weapons: ["[[Heavy Flamer]]", "[[Multi-Melter]]"]
text: |
  It ignores Wounds equal to its [[Vehicle Damage|Ruggedness]] from each normal attack, and gives its
  occupants that much cover.

  In a [[Crashes|crash]], they take half its speed in Wounds, rounded down, less its Ruggedness if
  strapped in. Whatever it hits takes its speed plus its Ruggedness.
procedure: crash
examples:
  - {given: {speed: 9}, expect: {target: 12, strapped: 1, loose: 4}}
