name: Daring
summary: How boldly and quickly you act.
covers: Reflexes, courage and handling risk
used_for: Bold deeds, and dodging by reflex
