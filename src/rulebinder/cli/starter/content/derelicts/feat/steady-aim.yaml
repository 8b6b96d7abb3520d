name: Steady Aim
text: If you have not moved this turn, take +1 to hit.
