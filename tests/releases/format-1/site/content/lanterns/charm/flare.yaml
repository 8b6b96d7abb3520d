name: Flare
circle: 2
core: true
credit: Found in a margin.
requires:
  - Spark
  - {value: level, min: 3}
  - {any: [Fog Bank, {text: A good teacher}]}
  - {value: wick, min: 1}
text: "![[Spark]]"
