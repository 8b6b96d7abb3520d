name: Tactical Armour
summary: A fitted exoskeleton that helps you move.
flavour: Scouts and specialists wear it, a long way from the main battle.
mobility: Improved
needs: Some dexterity
modifications: Almost any
text: |
  Built on an exoskeleton fitted to its wearer, this is the one armour that aids mobility. It is
  hard to get.

  It can be adapted to the mission, the environment and the soldier: to absorb more, cover more or
  move better still.
notes:
  - >-
    Its heading and card are lost. The name comes from its description, and the GM supplies its
    [[Armour Qualities|Soak, Threshold]] and modifiers.
