name: Tactical Armour
summary: A fitted exoskeleton that helps you move.
flavour: Scouts and specialists wear it on missions far from the main battle.
mobility: Improved
needs: Some dexterity
modifications: Almost any
text: |
  An exoskeleton fitted to you, and the only armour that helps you move. It is hard to get.

  You can have it adapted to yourself, the mission or the environment: to absorb more damage, cover
  more of your body or move better still.
