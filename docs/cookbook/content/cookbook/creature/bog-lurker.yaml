name: Bog Lurker
size: Large
type: beast
armour: 13 (hide)
health: 30 (4d10 + 8)
scores: {Str: 17, Dex: 12, Con: 14, Int: 2, Wis: 11, Cha: 5}
skills: {Stealth: 5}
actions:
  - name: Tongue
    text: +5 to hit, for 2d6 + 3 damage, and the target is stuck.
