name: Daring
summary: How boldly and quickly you act.
covers: Reflexes, courage and handling risk
used_for: Bold deeds, and dodging by reflex
text: Test Daring to act boldly and quickly, with the dice of the [[Base Game|base game]].
