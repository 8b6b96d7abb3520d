name: Starting a Combat
aliases: [Battle Check, Ambush]
summary: Battle check, then Initiative, then action points.
text: |
  When a fight begins, take these steps in order.

  1. **Battle check.** If anyone tested Battle to plan an ambush or an assault, apply the result
     now. Success gives advantages, such as extra action points, a set Initiative or bonuses to
     coming tests. Complications give handicaps. Either can change the next two steps.
  2. **[[Initiative]] check.** Everyone tests Initiative. The best result acts first.
  3. **[[Action Points]] check.** Everyone looks up their Speed to find their action points for
     each turn.
