name: Hardened Psyche
summary: Shrug off some mental stress.
template: Imperial Space Marine
access: Restricted
frequency: Constant
text: Each exposure costs you [[=ignored]] less point of mental stress.
upgrade: It costs you [[=improved]] less.
numbers: {ignored: 1, improved: 2}
