name: Predator
summary: A battle tank with a turret and two sponsons.
min_speed: 1
top_speed: 5
ruggedness: 6
passengers: 0
pilots: 1
gunners: 3
weapons: ["A turret cannon (the GM sets its figures)", "two sponsons, armed as you choose"]
text: |
  It ignores Wounds equal to its [[Vehicle Damage|Ruggedness]] from each normal attack, and gives its
  occupants that much cover.

  In a [[Crashes|crash]], they take half its speed in Wounds, rounded down, less its Ruggedness if
  strapped in. Whatever it hits takes its speed plus its Ruggedness.
procedure: crash
examples:
  - {given: {speed: 4}, expect: {target: 10}}
