name: Awareness
summary: How much you notice.
covers: Insight, perception and alertness
used_for: Noticing things
text: It sets the reach of most psychic powers, and of [[Warpsense]] and [[Telepath]].
