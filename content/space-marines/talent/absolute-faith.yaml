name: Absolute Faith
summary: Resist persuasion and threats without rolling.
template: Imperial Space Marine
access: Restricted
frequency: Constant
text: When someone tries to persuade or intimidate you, skip the [[Commitment]] roll and take [[=result]] as what you rolled.
numbers: {result: 10}
