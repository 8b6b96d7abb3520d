name: Wrathful God
summary: A melee attacker suffers the damage it deals you.
class: Invoker
spends: Turn Undead
text: |
  When an enemy attacks you in melee, you may spend a [[Turn Undead]] attempt. That enemy then takes as
  much damage as you do.
