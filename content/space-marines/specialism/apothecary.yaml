name: Apothecary
summary: The Chapter's healer, and keeper of its geneseed.
talent: Specialist
honour: true
text: |
  You treat the wounded, and give the Emperor's Peace, a bolt to the head, to those past help. You
  recover the geneseed of the dead, without which the Chapter can raise no new brothers.

  This [[Chapter Roles|honour]] rarely goes to a marine below level [[=Chapter Roles: usual_level]].
