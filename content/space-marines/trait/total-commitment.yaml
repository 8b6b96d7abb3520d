name: Total Commitment
aliases: [Code of Honour, Servant of the Golden Throne]
summary: You want nothing but to serve.
template: Imperial Space Marine
nature: Limitation
text: |
  You live to serve the Emperor in whatever task the Chapter sets. Any other desire gives Chaos
  a way in.

  You must have [[Commitment]] [[=least_commitment]] or more, and the code of honour *Servant of
  the Golden Throne* at [[=least_code]] or more.
numbers: {least_commitment: 1, least_code: 1}
