name: Standard Bearer
summary: The unit's fiercest marine, who knows its history by heart.
talent: Specialist
honour: true
text: |
  You carry the standard, as the toughest, fiercest and most determined of your unit. You know the
  Chapter's great battles, alliances, grudges, heroes and enemies by heart. You also know the etiquette
  within and between Chapters, and any protocols agreed with aliens.

  This [[Chapter Roles|honour]] rarely goes to a marine below level [[=Chapter Roles: usual_level]].
