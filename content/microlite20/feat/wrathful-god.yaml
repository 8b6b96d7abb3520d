name: Wrathful God
summary: A melee attacker suffers the damage it deals you.
class: Invoker
spends: Turn Undead
text: When you are attacked in melee, you may spend a [[Turn Undead]] attempt. The attacker then takes as much damage as you do.
notes: Invokers have no Turn Undead attempts under the later house rules. See [[Turn Undead]].
