name: Slogans of the Imperium
topic: Playing
summary: What marines shout, and what they tell each other.
text: |
  A marine's sayings return to a few themes. The Emperor sees and blesses him. He advances for the
  honour of his Chapter and his people. Victory is near, and failure is unthinkable. The fallen did
  not die for nothing and will be avenged. Death is a thing to laugh at, in good company.
