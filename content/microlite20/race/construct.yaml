name: Construct
summary: Hard to poison, infect or drown.
text: Add [[=bonus]] to your saves against poison, disease, suffocation and drowning.
numbers: {bonus: 5}
effects:
  - {to: resistance, add: bonus}
  - {to: save_bonus, add: bonus, when: "against disease, suffocation and drowning"}
