name: Sense Chaos
summary: Feel corruption in those you speak to.
template: Chaplain
access: Exclusive
frequency: Constant
text: |
  When you talk with mortals, you sense which of them have let Chaos into heart, mind or body. You may
  order the execution of any who have fallen.

  You may also award a [[Purity Seal]] to anyone who survives a battle with Chaos untainted.
