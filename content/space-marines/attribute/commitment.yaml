name: Commitment
summary: How firmly you hold to your purpose.
covers: Devotion, intensity, and resistance to suggestion and magic
used_for: Willpower
text: |
  Test Commitment with the dice of the [[Base Game|base game]].
  A positive Commitment lets you keep a code of honour.
  Every marine keeps [[Total Commitment|Servant of the Golden Throne]].
