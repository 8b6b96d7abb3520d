name: Illusionist
summary: A caster with two feats and no class rules of its own.
text: Illusionists can take [[Cloak of Distraction]] and [[Orb of Mystery]].
notes: >-
  The source gives the Illusionist no skill bonus, armour or spell list. Its feats follow the
  Wizard's, so ask your GM whether to play it as one.
