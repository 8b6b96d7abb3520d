name: Illusionist
summary: A caster with two feats and no class rules of its own.
text: |
  You can take the feats [[Cloak of Distraction]] and [[Orb of Mystery]]. Ask your GM for your skill
  bonus, armour and spells.[^missing]
notes:
  - id: missing
    text: >-
      The source gives no rules for this class. Its feats follow the Wizard's, so you might play it as
      one.
