name: Absolute Faith
summary: Your roll against persuasion or intimidation counts as [[=result]].
template: Imperial Space Marine
access: Restricted
frequency: Constant
counts_as: [Attribute roll]
text: When you resist persuasion or intimidation, do not roll [[Commitment]]. Treat the roll as a [[=result]].
numbers: {result: 10}
