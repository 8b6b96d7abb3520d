name: Daring
summary: Courage and reflexes.
covers: Reflexes, courage and handling risk
used_for: Bold deeds, and dodging by reflex
