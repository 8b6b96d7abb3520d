name: Microlite20
summary: Troubles and Treasures, a light d20 fantasy game with moves, feats and chases.
text: |
  *Troubles and Treasures* is one table's set of house rules for Microlite20. A character is three
  [[Stats|stats]], four [[Skills|skills]], a race, a class and a few [[Feat Slots|feats]]. Risky
  moments are moves: roll a d20, find your total, and pick what you get or what it costs you.

  Entries marked as core come from Microlite20 itself, which also settles anything these rules
  leave alone.
colour: "#9a3412"
credit: >-
  "Troubles and Treasures" house rules, whose text names Jarrah and TheLoneAmigo. Microlite20 is by
  Robin V. Stacey (Greywulf). Spout Lore and Hold a Parlay adapt Tony Dowler's *Apocalypse D&D*.
licence: CC BY-NC-SA 4.0
values:
  level: {name: Level, default: 1, min: 1}
  strength: {name: Strength, default: 10, min: 1, help: "The score, not the bonus."}
  dexterity: {name: Dexterity, default: 10, min: 1, help: "The score, not the bonus."}
  mind: {name: Mind, default: 10, min: 1, help: "The score, not the bonus."}
  str_bonus: {name: Strength bonus, formula: (strength - 10) / 2}
  dex_bonus: {name: Dexterity bonus, formula: (dexterity - 10) / 2}
  mind_bonus: {name: Mind bonus, formula: (mind - 10) / 2}
  physical: {name: Physical, default: 1, help: "With level, race, class and feats."}
  subterfuge: {name: Subterfuge, default: 1, help: "With level, race, class and feats."}
  knowledge: {name: Knowledge, default: 1, help: "With level, race, class and feats."}
  communication: {name: Communication, default: 1, help: "With level, race, class and feats."}
  attack_bonus: {name: Attack bonus, default: 0, help: "From class, feats and the like."}
  damage_bonus: {name: Damage bonus, default: 0, help: "From class, feats and the like."}
  str_attack: {name: Strength attack, formula: str_bonus + level + attack_bonus}
  dex_attack: {name: Dexterity attack, formula: dex_bonus + level + attack_bonus}
  mind_attack: {name: Mind attack, formula: mind_bonus + level + attack_bonus}
  extra_damage: {name: Added to all damage, formula: level / 2 + damage_bonus}
  weapon: {name: Weapon's damage dice, dice: true}
  armour_bonus: {name: Armour bonus, default: 0, min: 0, help: Armour and shield together.}
  stone: {name: Stone carried, default: 0, min: 0}
  save_bonus: {name: Save bonus, default: 0}
  resistance: {name: Bonus against poison, default: 0, help: A Construct's bonus goes here.}
  invoker: {name: Prays as an Invoker, default: false}
effects:
  armour_class: Armour Class
  hit_points: Hit points
  surges: Healing surges
  capacity: Carrying capacity
  feat_slots: Feat slots
  highest_spell: Highest safe spell level
contents:
  - name: Making a character
    text: Roll three stats, choose a race and a class, and work out the rest.
    entries: [Stats, race, class, Skills, Hit Points, Armour Class, Carrying Capacity]
  - name: Checks and moves
    text: What to roll when the outcome is in doubt.
    entries:
      - Checks
      - Spout Lore
      - Recall a Cure
      - Hold a Parlay
      - Pick a Lock Under Pressure
      - Pick a Pocket
      - Sneak Past Some Guards
      - Trade on the Black Market
      - Leap
      - Fly
  - name: Combat
    text: Taking turns, dealing damage and recovering from it.
    entries:
      - Combat Actions
      - Attacks and Damage
      - Critical Hits
      - Two Weapons
      - Sneak Attack
      - Healing Surges
      - NPC Hit Points
      - poison
  - name: Magic, prayer and music
    text: Spells cost hit points, and anyone may ask for a miracle.
    entries: [Spells, Pray, Tending, Turn Undead, Performer's Music]
  - name: Chases
    text: Running from guards, rivals and large rocks.
    entries: [Chase, Races and Racetracks, Rolling Boulder]
  - name: Between adventures
    text: Spending the loot and going up a level.
    entries: [Carouse, XP and Levelling]
  - name: Feats
    text: An optional way to tell two characters of one class apart.
    entries: [Feat Slots, École d'Alucard, feat]
screen:
  - name: Checks and combat
    entries:
      - Checks
      - Skills
      - Combat Actions
      - Attacks and Damage
      - Armour Class
      - Critical Hits
      - Two Weapons
      - Sneak Attack
      - Healing Surges
      - NPC Hit Points
      - Carrying Capacity
      - Heartshredder
      - Excrusiator
  - name: Moves
    entries:
      - Spout Lore
      - Recall a Cure
      - Hold a Parlay
      - Pick a Lock Under Pressure
      - Pick a Pocket
      - Sneak Past Some Guards
      - Trade on the Black Market
  - name: Magic, movement and downtime
    entries: [Spells, Pray, Tending, Performer's Music, Leap, Fly, Carouse, XP and Levelling]
  - name: Chases
    entries: [Chase, Races and Racetracks, Rolling Boulder]
