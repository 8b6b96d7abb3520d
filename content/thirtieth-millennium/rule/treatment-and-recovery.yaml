name: Treatment and Recovery
aliases: [Regeneration, Healing, Treatment & Recovery]
summary: Test Regeneration to lower a Scratch or a Light wound by [[=levels_healed]] level. Worse wounds need a medic.
text: |
  Ordinary bodies heal slowly without medical help. Some wounds can be treated without leaving the
  fight, but even then they hinder anyone but Astartes.

  **In combat** (the Tactical Phase), pass a Regeneration test to lower one [[Wounds|wound]] by
  [[=levels_healed]] level, if that level has room. A Scratch heals.[^downgrade] If you are
  unaugmented, Extra Successes only make recovery quicker and fuller. Severe and Deadly wounds
  regenerate only with special treatment, an implant or a Talent.

  **Once a turn,** pass Regeneration to shake off unconsciousness, poisoning, light bleeding, lack of
  air or the like. [[Mild Poison|Mild]], Strong and Deadly Poison follow their own
  rules.[^poison]

  **To recover fully** from more than a Scratch in the same session, the unaugmented need a med-bay or
  a skilled medic with proper tools. Lost limbs, multiple gunshots and burns need the best skill and
  equipment, in a sterile place.
numbers:
  levels_healed: 1
  regenerates_up_to_level: 2
notes:
  - id: downgrade
    text: The source lowers "your Damage level". That is read as moving one wound down, into a level with room.
  - id: poison
    text: The source lets one test end poisoning, yet each poison asks for several. The poisons' rules prevail.
