name: Land Raider
summary: A heavy tank that carries [[=passengers]] marines or [[=terminators]] Terminators.
min_speed: 1
top_speed: 5
ruggedness: 7
passengers: 10
terminators: 5
pilots: 1
gunners: 2
weapons: ["Two twin [[Lascannon|lascannons]]", "Twin [[Heavy Bolter|heavy bolters]]"]
text: |
  It ignores Wounds equal to its [[Vehicle Damage|Ruggedness]] from each normal attack, and gives its
  occupants that much cover.

  In a [[Crashes|crash]], they take half its speed in Wounds, rounded down, less its Ruggedness if
  strapped in. Whatever it hits takes its speed plus its Ruggedness.
procedure: crash
examples:
  - {given: {speed: 5}, expect: {target: 12, strapped: 0, loose: 2}}
notes:
  - id: weapons
    text: The draft has no rule for any vehicle's twin weapons.
