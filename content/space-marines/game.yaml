name: Space Marines
summary: The Emperor's finest, with bolters, power armour and psychic duels.
text: |
  *Imperial Space Marines* is an unfinished draft for playing the Emperor's elite. A marine is six
  attributes, a few talents and a great deal of wargear. To attack, roll your weapon's dice,
  look up the total in [[Armour by Attack Roll]], and subtract the target's soak from your Wounds.
  A melee weapon's listed Wounds are those of a marine in a [[Powered Suits|powered suit]].

  The draft leaves some rules to [[Base Game|the game that it builds on]].
colour: "#1e4f9c"
credit: >-
  "Imperial Space Marines", an unsigned fan draft dated 29 December 2012, on the rules of "Fictive
  Avengers".
licence: CC BY-NC-SA 4.0
values:
  level: {name: Level, default: 1, min: 1}
  awareness: {name: Awareness, default: 0}
  brawn: {name: Brawn, default: 5}
  charm: {name: Charm, default: 0}
  commitment: {name: Commitment, default: 5}
  cunning: {name: Cunning, default: 0}
  daring: {name: Daring, default: 5}
  wounds: {name: Current Wounds, default: 5, min: 0}
  purity_seals: {name: Purity Seals, default: 0, min: 0}
  marine: {name: Attacker is a Space Marine, default: true}
  suited: {name: Attacker wears a powered suit, default: true}
  aegis: {name: Aegis hood, default: true}
  hit_bonus: {name: Other bonus to hit, default: 0}
  damage_bonus: {name: Other Wounds, default: 0}
  speed: {name: Speed, default: 1, min: 0}
  ruggedness: {name: Ruggedness, default: 5, min: 0}
effects:
  max_wounds: Wounds
  capacity: Loads carried without penalty
contents:
  - name: Making a marine
    text: Share out ten points, take a talent, and draw your wargear.
    entries:
      - Character Generation
      - attribute
      - Imperial Space Marine
      - More Human Than Human
      - Total Commitment
  - name: Chaplains and Librarians
    text: Two templates that you can add to a marine's.
    entries:
      - Overlay Templates
      - Chaplain
      - Beyond Question
      - Weight of Honour
      - Purity Seal
      - Librarian
      - Psycher
      - Adopted Brother
      - Librarian Ranks
  - name: Playing
    text: Awesome Points, arenas and actions, from the base game.
    entries: [Base Game, Awesome Points, Arenas, Actions, Slogans of the Imperium]
  - name: Talents
    text: What sets one battle brother apart from the next.
    entries: [Using Talents, talent, Chapter Roles, specialism]
  - name: Psychic powers
    text: A Librarian's talents, paid for in psionic points.
    entries: [Psionic Points, power]
  - name: Combat
    text: Roll to hit, then see how much the armour stops.
    entries:
      - Armour by Attack Roll
      - Melee Weapon Types
      - Parrying Weapons
      - Upsized Weapons
      - Power Weapons
      - Chain Weapons
      - Force Weapons
      - Ranged Combat
      - Gun Ranges
      - Rapid Fire
      - Ammunition
      - Cover
      - Cover Sturdiness
      - Bows
  - name: Wargear
    text: The Chapter's armoury. A melee weapon's Wounds are those of a marine in a powered suit.
    entries: [Armour Grades, Powered Suits, armour, weapon, gear, Weapons Against Armour]
  - name: Vehicles
    text: Simple rules for chases. Common sense comes first.
    entries:
      - Vehicle Speed
      - Pursuit
      - Arena Types
      - Chase Failure
      - Vehicle Damage
      - Jostle
      - Crashes
      - Falling Out
      - vehicle
  - name: Advancement
    text: Spend Awesome Points to gain levels.
    entries: [Character Advancement, Learning Talents, Improved Talents]
screen:
  - name: Armour and melee
    entries:
      - Armour by Attack Roll
      - Armour Grades
      - Powered Suits
      - Rosarius
      - Melee Weapon Types
      - Parrying Weapons
      - Upsized Weapons
      - Power Weapons
      - Chain Weapons
      - Force Weapons
  - name: Shooting and psychers
    entries:
      - Ranged Combat
      - Gun Ranges
      - Rapid Fire
      - Ammunition
      - Cover
      - Cover Sturdiness
      - Psionic Points
      - Mind War
      - Counter Warptwist
  - name: Weapons
    table: weapon
    columns: [to_hit, damage, critical, range, shots, summary]
  - name: Actions and vehicles
    entries:
      - Actions
      - Awesome Points
      - Using Talents
      - Vehicle Speed
      - Pursuit
      - Arena Types
      - Chase Failure
      - Vehicle Damage
      - Jostle
      - Crashes
      - Falling Out
