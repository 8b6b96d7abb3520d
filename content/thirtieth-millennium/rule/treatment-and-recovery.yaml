name: Treatment and Recovery
aliases: [Regeneration, Healing, Treatment & Recovery]
summary: Regeneration eases small wounds. Worse ones need a medic.
text: |
  **In the field.** During the Tactical Phase, test Regeneration to lower your
  [[Wounds|Damage level]] by [[=levels_healed]]. If you are unaugmented, Extra Successes heal no
  more levels: they only make recovery quicker and more complete. Severe and Deadly wounds (above
  level [[=regenerates_up_to_level]]) do not regenerate without special treatment, an implant or a
  Talent.

  **Shaking it off.** Once a turn, a successful Regeneration test can end a debilitating effect,
  such as unconsciousness, poisoning, light bleeding or lack of air.

  **Full recovery.** To recover fully from anything worse than a Scratch within the same session,
  an unaugmented character needs a proper med-bay, or a skilled medic with the right tools. Even
  tended wounds hinder anyone but Astartes. The worst, such as lost limbs, several gunshots or
  burns, need the best skill and equipment in a sterile place.
numbers:
  levels_healed: 1
  regenerates_up_to_level: 2
notes:
  - id: downgrade
    text: >-
      Lowering your Damage level is read as moving one wound down, so that a Scratch disappears.
      The level below must have room for it.
  - >-
    The source lists poisoning among the effects that one test ends, yet even a [[Mild Poison]]
    asks for a run of tests. The poisons' own rules are the more specific.
