name: Hardened Psyche
summary: Ignore [[=ignored]] point of mental stress from each exposure.
template: Imperial Space Marine
access: Restricted
frequency: Constant
text: Each time you are exposed to mental stress, ignore [[=ignored]] point of it.
upgrade: Ignore [[=improved]] points instead.
numbers: {ignored: 1, improved: 2}
