name: Overlay Templates
aliases: [Multiple Templates]
topic: Characters
summary: What changes when a marine is also a Chaplain or a Librarian.
text: |
  A [[Chaplain]] or [[Librarian]] has two templates: the marine's, and an overlay.

  - You have the inherent abilities and limitations of both.
  - When you buy a talent from either, it counts as coming from your own template.
  - You can spend [[=borrow]] [[Awesome Points]] to use a talent from either that you have not bought.
  - Each [[Character Advancement|level]] costs [[=surcharge]] more Awesome Points than the usual
    [[=Character Advancement: price]].

  If you begin play with an overlay, you have no starting talent, and your first advance comes at level
  [[=first_advance]]. If you gain one later, you keep your talents and advances.[^later]
numbers: {first_advance: 3, borrow: 3, surcharge: 3}
notes:
  - id: later
    text: The draft covers only characters who begin play with an overlay.
