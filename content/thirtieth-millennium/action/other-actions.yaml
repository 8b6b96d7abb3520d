name: Other Actions
aliases: [Reload, First Aid, Go Prone]
summary: Anything else that matters tactically costs action points too.
action_type: Other
timing: On your initiative
text: |
  Anything else that matters tactically costs [[Action Points|action points]]. The GM says how many.
  For example:

  - dropping prone, or into a trench
  - reloading, or changing weapons
  - inserting or ejecting an Implant
  - using non-combat equipment
  - giving first aid, or testing another Skill
  - turning round in a corridor with your weapon ready

  You can act outside your initiative only when it makes sense, such as to dive away from a grenade
  that you see coming.
