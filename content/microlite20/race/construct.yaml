name: Construct
summary: +[[=bonus]] to saves against poison, disease, suffocation and drowning.
text: Add [[=bonus]] to your [[Checks|saves]] against poison, disease, suffocation and drowning.
numbers: {bonus: 5}
effects:
  - {to: resistance, add: bonus}
  - {to: save_bonus, add: bonus, when: "against disease, suffocation and drowning"}
