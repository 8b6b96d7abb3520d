name: Scout
summary: A marine who kept to stealth and infiltration.
talent: Specialist
honour: true
text: |
  Every marine first proves himself in [[Scout Armour|lighter armour]], learning to value his gear and
  to beat greater numbers by stealth and tactics, with no help coming. You have kept to that way of
  war, and are qualified to use a scout's special gear.

  This [[Chapter Roles|honour]] rarely goes to a marine below level [[=Chapter Roles: usual_level]].
