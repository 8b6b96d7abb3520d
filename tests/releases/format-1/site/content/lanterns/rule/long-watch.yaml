name: Long Watch
text: Each hour burns oil.
numbers: {flask: 12, burn: 1d4}
procedure: watch
notes:
  - Hours are not defined.
  - {id: dry, text: A dry lamp goes out **at once**.}
examples:
  - of: watch
    given: {spare: 2, keeper: Ash, carried: [charm/spark], friends: [{name: Bo, oil: 1}]}
    steps:
      - {do: hour, given: {wind: 1}, dice: [3], expect: {burnt: 4}}
      - {do: hour, dice: [2]}
    expect: {oil: 9, hours: 2, omen: A moth, band: 7-9, charms: 3, counter: lanterns/charm/fog-bank}
  - of: builder
    given: {level: 2, charms: [Spark, Flare]}
    expect: {sight: 2, faults: [Flare]}
