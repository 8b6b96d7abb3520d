name: Awareness
summary: How much you notice.
covers: Alertness, insight and perception
used_for: Noticing things
text: |
  Test Awareness with the dice of the [[Base Game|base game]].
  It sets the range of [[Warpsense]], [[Telepath]] and most psychic powers.
