name: Commitment
summary: How firmly you hold to your purpose.
covers: Devotion, intensity, and resistance to suggestion and magic
used_for: Willpower
text: A bonus here lets you keep a code of honour. A marine must, under [[Total Commitment]].
notes: The rules for codes of honour are on a page that the draft never wrote.
