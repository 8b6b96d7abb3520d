name: 30th Millennium
summary: Short, deadly fights for mortal soldiers of the Great Crusade.
text: |
  The combat rules of a fan game set in the Great Crusade: turns, attacks, wounds, weapons and
  armour. They do not include the dice for a test: roll those by the game's core rules, and count
  your [[Levels of Success]]. A fight begins at [[Starting a Combat]].
colour: "#2f6b3c"
credit: The combat chapter of the fan game at wiktul30k.com.
licence: CC BY-NC-SA 4.0
values:
  speed: {name: Speed, default: 5, min: 1, max: 10}
  endurance: {name: Endurance, default: 5, min: 1, max: 10}
contents:
  - name: Starting a fight
    text: Who goes first, and how much they can do.
    entries: [Levels of Success, Starting a Combat, Initiative, Action Points]
  - name: Actions
    text: What action points buy.
    entries: [Attack, Block, Dodge, Parry, Movement, Sprint, Other Actions, action]
  - name: Making an attack
    text: Handle the weapon, hit the target, do the damage.
    entries: [Weapongence, Precision, Effective Range, Edge, Damage, Unarmed Combat]
  - name: Getting hurt
    text: Wounds, pain, fire and poison, and how to survive them.
    entries:
      - Wounds
      - Wound Capacity
      - Resist Pain
      - Vitality
      - Fire Damage
      - Mild Poison
      - Strong Poison
      - Deadly Poison
      - poison
      - Treatment and Recovery
  - name: Weapons
    text: The common arms of the Imperium's regular troops.
    entries: [Weapon Cards, Modifying Weapons, weapon]
  - name: Armour
    text: >-
      Five broad templates, to adjust and upgrade as you gain standing, renown and rare materials. Some
      armour, such as a Knight House's heirlooms, never leaves its own circle.
    entries:
      - Armour Qualities
      - Weak Spot
      - Bulletproof Vest
      - Light Armour
      - Tactical Armour
      - Heavy Armour
      - Environmental Suit
      - armour
screen:
  - name: The turn
    entries:
      - Starting a Combat
      - Initiative
      - Action Points
      - Block
      - Dodge
      - Parry
      - Movement
      - Sprint
      - Other Actions
  - name: Attacks
    entries:
      - Attack
      - Weapongence
      - Precision
      - Effective Range
      - Edge
      - Damage
      - Unarmed Combat
      - Armour Qualities
      - Weak Spot
  - name: Harm
    entries:
      - Wounds
      - Wound Capacity
      - Resist Pain
      - Vitality
      - Treatment and Recovery
      - Fire Damage
      - Mild Poison
      - Strong Poison
      - Deadly Poison
