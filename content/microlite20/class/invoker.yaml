name: Invoker
aliases: [Cleric]
summary: +[[=skill_bonus]] Communication. Prays with no penalty, and tends the wounded.
armour: Medium
shields: false
two_weapons: false
features: [Pray, Tending]
text: |
  Add [[=skill_bonus]] to your Communication [[Skills|skill]].

  You [[Pray|pray]] without the −[[=Pray: penalty]] penalty. You may reroll a prayer, but must keep the
  second result.

  You can [[Tending|tend]] another character. They either save again against an ongoing effect that is
  not permanent, or spend a [[Healing Surges|healing surge]] with a reroll.

  You have no spells and no [[Turn Undead]] attempts.
numbers: {skill_bonus: 3}
effects:
  - {to: communication, add: skill_bonus}
  - {to: invoker, add: 1, label: false}
