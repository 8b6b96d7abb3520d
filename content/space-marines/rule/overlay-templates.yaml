name: Overlay Templates
aliases: [Multiple Templates]
topic: Characters
summary: What changes when a marine is also a Chaplain or a Librarian.
text: |
  If you begin play as a [[Chaplain]] or [[Librarian]] as well as a marine:

  - You have no starting talent, and no advance until level [[=first_advance]].
  - You have both templates' inherent abilities and limitations.
  - Both templates' talents count as your base template's when you buy them. For [[=borrow]]
    [[Awesome Points]] you can use one that you have not bought.
  - Each [[Character Advancement|level]] costs [[=surcharge]] Awesome Points more.
numbers: {first_advance: 3, borrow: 3, surcharge: 3}
notes:
  - >-
    The draft gives these rules for a character who begins with an overlay. One who gains it during
    play is read as keeping his talents and advances, and as following the other three rules from
    then on.
