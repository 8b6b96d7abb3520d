name: Standard Bearer
summary: The unit's fiercest marine, who knows its history by heart.
talent: Specialist
honour: true
text: |
  The standard goes to the hardiest, fiercest and most stubborn of the unit. You know the Chapter's
  great battles, alliances, grudges, heroes and enemies by heart. You also know its etiquette, that
  between Chapters, and any protocols agreed with aliens. This is one of the [[Chapter Roles]].
