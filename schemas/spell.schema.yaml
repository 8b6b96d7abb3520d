title: Spell
description: A spell, a prayer or a rite.
properties:
  level: {title: Level, description: Its rank among spells., type: [integer, string], x-subtitle: true, x-list: true}
  school: {title: School, description: Its school or tradition., type: string, x-subtitle: true, x-list: true}
  ritual: {title: Ritual, description: true if it can be cast as a ritual., type: boolean, x-subtitle: true}
  cost: {title: Cost, description: What casting it spends., type: string}
  casting_time: {title: Casting time, description: How long it takes to cast., type: string, x-list: true}
  range: {title: Range, description: How far it reaches., type: string, x-list: true}
  target: {title: Target, description: What or where it affects., type: string}
  components: {title: Components, description: What casting it needs., type: [string, array], items: {type: string}}
  duration: {title: Duration, description: How long it lasts., type: string}
  concentration: {title: Concentration, description: true if the caster must keep it up., type: boolean}
  save: {title: Save, description: How a target resists it., type: string}
  damage: {title: Damage, description: "Dice or a number, such as 8d6 fire.", type: string, format: dice}
  text: {}
  heightened: {title: At higher levels, description: What more power adds., type: string}
  classes: {title: Classes, description: Who can learn it., type: array, items: {type: string}, x-list: true}
