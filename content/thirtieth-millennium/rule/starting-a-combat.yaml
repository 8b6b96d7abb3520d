name: Starting a Combat
aliases: [Battle Check, Ambush]
summary: Battle check, then Initiative, then action points.
text: |
  Take three steps, in order, as a fight begins.

  1. **Battle check.** If anyone tested Battle beforehand, for an ambush or a planned assault,
     apply what came of it: advantages for success, handicaps for Complications. These might be
     extra action points, a fixed Initiative or bonuses to coming tests, so they can change the
     next two steps.
  2. **[[Initiative]] check.** Everyone tests for a place in the action queue.
  3. **[[Action Points]] check.** Speed sets how much each character can do in a turn.
