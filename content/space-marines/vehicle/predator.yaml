name: Predator
summary: A battle tank.
min_speed: 1
top_speed: 5
ruggedness: 6
passengers: 0
pilots: 1
gunners: 3
weapons: [Turret cannon, "Two sponsons, armed as you choose"]
procedure: crash
examples:
  - {given: {speed: 4}, expect: {target: 10}}
notes: The draft has no figures for the turret cannon.
