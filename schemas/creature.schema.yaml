title: Creature
description: A monster, a beast or a person that the GM plays.
properties:
  size: {title: Size, description: "How big it is, such as Large.", type: string, x-subtitle: true, x-list: true}
  type: {title: Type, description: "What sort of thing it is, such as undead.", type: string, x-subtitle: true, x-list: true}
  alignment: {title: Alignment, description: Its outlook or its allegiance., type: string, x-subtitle: true}
  armour: {title: Armour, description: How hard it is to hurt., type: string}
  health: {title: Health, description: "How much harm it can take, such as 22 (5d8).", type: string}
  speed: {title: Speed, description: How far it moves., type: string}
  abilities:
    title: Abilities
    description: "Its figures under the game's own names, such as {Might: 3, Wits: d8}. They are shown as typed."
    type: object
    x-group: Abilities
    additionalProperties: {type: [integer, string]}
  scores:
    title: Ability scores
    description: "For d20 games, such as {Str: 13, Dex: 15}. Each shows its modifier, and rolls."
    type: object
    x-group: Ability scores
    additionalProperties:
      description: A d20 game's score. Figures of any other sort go under "abilities".
      type: integer
      minimum: 0
      maximum: 50
      x-beside: (value - 10) / 2
      x-roll: 1d20 + beside
  saves:
    title: Saves
    description: "Such as {Dex: 6} or {Poison: 12+}. A plain number is a bonus to a d20, and rolls."
    $ref: "#/$defs/bonuses"
  skills:
    title: Skills
    description: "Such as {Stealth: 6} or {Brawl: 45%}. A plain number is a bonus to a d20, and rolls."
    $ref: "#/$defs/bonuses"
  weaknesses: {title: Weaknesses, description: What harms it more., $ref: "#/$defs/words"}
  resistances: {title: Resistances, description: What harms it less., $ref: "#/$defs/words"}
  immunities: {title: Immunities, description: What cannot affect it., $ref: "#/$defs/words"}
  senses: {title: Senses, description: How it perceives., $ref: "#/$defs/words"}
  languages: {title: Languages, description: What it speaks., $ref: "#/$defs/words"}
  threat: {title: Threat, description: "Its level, rank or challenge.", type: string, x-list: true}
  traits: {title: Traits, description: What is always true of it., $ref: "#/$defs/paragraphs"}
  actions: {title: Actions, description: What it does on its turn., $ref: "#/$defs/paragraphs"}
  reactions: {title: Reactions, description: What it does out of turn., $ref: "#/$defs/paragraphs"}
  special_actions: {title: Special actions, description: What it does beyond its turn., $ref: "#/$defs/paragraphs"}
$defs:
  words: {type: [string, array], items: {type: string}}
  bonuses:
    type: object
    additionalProperties:
      anyOf: [{type: integer, x-signed: true, x-roll: 1d20 + value}, {type: string}]
  paragraphs:
    type: array
    items:
      type: object
      required: [name, text]
      properties:
        name: {title: Name, description: "Write each as {name: Bite, text: What it does}.", type: string}
        text: {title: Text, description: Its rule., type: string}
