name: Lanterns
format: 1
summary: Lamplighters in a city of fog.
text: Keep the lamps lit.
colour: "#7a5200"
credit: A game made for these tests.
licence: CC0
values:
  level: {name: Level, default: 1, min: 1, max: 10}
  nerve: {name: Nerve, default: 0, help: Add it to rolls in the dark.}
  lit: {name: Lamp lit, default: false}
  poise: {name: Poise, formula: nerve + level / 2}
effects:
  sight: Sight
contents:
  - name: In the fog
    text: What everyone can do.
    entries: [Brave the Dark, table]
screen:
  - name: At night
    entries: [Brave the Dark, Omens]
