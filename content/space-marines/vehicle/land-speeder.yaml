name: Land Speeder
summary: The fastest of the Chapter's vehicles.
min_speed: 1
top_speed: 9
ruggedness: 3
passengers: 0
pilots: 1
gunners: 1
weapons: ["[[Heavy Flamer]]", "[[Multi-Melter]]"]
procedure: crash
examples:
  - {given: {speed: 9}, expect: {target: 12, strapped: 1, loose: 4}}
