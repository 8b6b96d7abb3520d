name: Apothecary
summary: The Chapter's healer, and keeper of its geneseed.
talent: Specialist
honour: true
text: |
  You treat the wounded, and give the Emperor's Peace, with a bolt pistol, to those past help. You
  recover the geneseed of the dead, without which the Chapter can raise no new brothers. This is one
  of the [[Chapter Roles]].
