name: Close Combat
summary: With Parry, qualifies you for power and chain weapons.
talent: Specialist
text: |
  If you also have [[Parry]], you may be issued [[Power Weapons|power weapons]] and
  [[Chain Weapons|chain weapons]]. In Terminator armour, that includes [[Lightning Claws]] and the
  [[Thunder Hammer and Storm Shield]].
