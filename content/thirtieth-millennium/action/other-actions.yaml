name: Other Actions
aliases: [Reload, First Aid, Go Prone]
summary: Anything else that matters tactically costs action points too.
action_type: Other
timing: On your initiative
text: |
  Anything else of tactical weight costs [[Action Points|action points]], such as:

  - dropping prone, or into a trench
  - reloading, or swapping weapons
  - putting in or ejecting an Implant
  - using equipment that is not for fighting
  - giving first aid, or testing another Skill
  - turning round in a corridor with a weapon at the ready

  You can act outside your initiative only where that makes sense, as in diving away from a grenade
  that you saw thrown.
notes:
  - The source does not say how many points each of these costs.
